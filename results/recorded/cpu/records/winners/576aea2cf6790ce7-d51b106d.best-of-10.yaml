
# valid MRR 0.4422, from 10 trials in 318 s
# * 0.4422         reg_weight=0.02 rho=0.5 lr=0.2
#   0.4400         reg_weight=0.04 rho=0.5 lr=0.2
#   0.4368         reg_weight=0.01 rho=0.5 lr=0.2
#   0.4307         reg_weight=0.02 rho=2.0 lr=0.2
#   0.4310         reg_weight=0.02 rho=-1.0 lr=0.2
#   0.4430         reg_weight=0.02 rho=0.5 lr=0.4
#   0.4245         reg_weight=0.02 rho=0.5 lr=0.1
#   0.4391         reg_weight=0.0283 rho=0.5 lr=0.2
#   0.4392         reg_weight=0.0141 rho=0.5 lr=0.2
#   0.4408         reg_weight=0.02 rho=1.25 lr=0.2
- datasets: [wn18rr]
  models: [complex]
  losses: [crr-no-transform]
  settings: {reg_weight: 0.02, rho: 0.5, lr: 0.2}
