type: Batch
timelimit: 1000ms
match: Lines
extend:
  - type: Text
    path: ./p-1900a
    in: "/*.in"
    out: "/*.out"
