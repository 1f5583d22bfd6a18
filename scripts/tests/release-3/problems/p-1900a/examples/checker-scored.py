import sys

got, wanted = (open(path).read().split()[:1] for path in sys.argv[2:4])
open(sys.argv[5], "w").write(sys.argv[4] if got == wanted else "0")
