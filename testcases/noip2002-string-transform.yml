type: Batch
timelimit: 1000ms
match: Lines
extend:
  - type: Text
    path: ./noip2002-string-transform
    in: "/*.in"
    out: "/*.out"
