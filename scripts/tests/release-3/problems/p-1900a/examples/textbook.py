n = int(input())
print("YES\n1 %d" % (n - 1) if n > 1 else "NO")
