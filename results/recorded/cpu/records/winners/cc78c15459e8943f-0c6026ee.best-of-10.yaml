
# valid MRR 0.3948, from 10 trials in 418 s
# * 0.3948         reg_weight=0.005 rho=3.0 lr=0.04
#   0.3855         reg_weight=0.01 rho=3.0 lr=0.04
#   0.3922         reg_weight=0.0025 rho=3.0 lr=0.04
#   0.3952         reg_weight=0.005 rho=4.5 lr=0.04
#   0.3854         reg_weight=0.005 rho=1.5 lr=0.04
#   0.3906         reg_weight=0.005 rho=3.0 lr=0.08
#   0.3667 pruned  reg_weight=0.005 rho=3.0 lr=0.02
#   0.3932         reg_weight=0.00707 rho=3.0 lr=0.04
#   0.3929         reg_weight=0.00354 rho=3.0 lr=0.04
#   0.3951         reg_weight=0.005 rho=3.75 lr=0.04
- datasets: [codex-s]
  models: [complex]
  losses: [crr]
  settings: {reg_weight: 0.005, rho: 3.0, lr: 0.04}
