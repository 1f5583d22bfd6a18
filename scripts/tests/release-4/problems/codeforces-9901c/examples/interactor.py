import sys

secret = int(open(sys.argv[1]).read())
for _ in range(5):
    words = sys.stdin.readline().split()
    if len(words) != 2 or words[0] != "?":
        break
    print("YES" if secret <= int(words[1]) else "NO", flush=True)
if words != ["!", str(secret)]:
    sys.exit("wrong answer that is not the number")
