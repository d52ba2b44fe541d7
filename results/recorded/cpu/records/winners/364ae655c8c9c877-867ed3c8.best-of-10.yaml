
# valid MRR 0.3054, from 10 trials in 200 s
# * 0.3054         reg_weight=0.04 rho=2.0 lr=0.2
#   0.2689 pruned  reg_weight=0.08 rho=2.0 lr=0.2
#   0.3000         reg_weight=0.02 rho=2.0 lr=0.2
#   0.3018         reg_weight=0.04 rho=3.5 lr=0.2
#   0.3010         reg_weight=0.04 rho=0.5 lr=0.2
#   0.3063         reg_weight=0.04 rho=2.0 lr=0.4
#   0.2998         reg_weight=0.04 rho=2.0 lr=0.1
#   0.2970         reg_weight=0.0566 rho=2.0 lr=0.2
#   0.3058         reg_weight=0.0283 rho=2.0 lr=0.2
#   0.3040         reg_weight=0.04 rho=2.75 lr=0.2
- datasets: [fb15k-237]
  models: [analogy]
  losses: [crr]
  settings: {reg_weight: 0.04, rho: 2.0, lr: 0.2}
