import sys

got, wanted = (open(path).read().upper().split()[:1] for path in sys.argv[2:4])
print("points 1" if got == wanted else "wrong answer", file=sys.stderr)
sys.exit(7 if got == wanted else 1)
