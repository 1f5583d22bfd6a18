type: Batch
timelimit: 1000ms
match: Lines
extend:
  - type: Text
    path: ./box-pusher
    in: "/*.in"
    out: "/*.out"
