
# valid MRR 0.2469, from 10 trials in 973 s
# * 0.2469         reg_weight=0.0 tau=2.0 sum_weight=10.0 lr=0.05
#   0.2238 pruned  reg_weight=0.0 tau=3.0 sum_weight=10.0 lr=0.05
#   0.2372         reg_weight=0.0 tau=1.33 sum_weight=10.0 lr=0.05
#   0.2203 pruned  reg_weight=0.0 tau=2.0 sum_weight=40.0 lr=0.05
#   0.2440         reg_weight=0.0 tau=2.0 sum_weight=2.5 lr=0.05
#   0.2461         reg_weight=0.0 tau=2.0 sum_weight=10.0 lr=0.1
#   0.2380         reg_weight=0.0 tau=2.0 sum_weight=10.0 lr=0.025
#   0.2463         reg_weight=0.0 tau=2.45 sum_weight=10.0 lr=0.05
#   0.2469         reg_weight=0.0 tau=1.63 sum_weight=10.0 lr=0.05
#   0.2432         reg_weight=0.0 tau=2.0 sum_weight=20.0 lr=0.05
- datasets: [wn18rr]
  models: [transe]
  losses: [rr]
  settings: {reg_weight: 0.0, tau: 2.0, sum_weight: 10.0, lr: 0.05}
