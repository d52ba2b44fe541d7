
# valid MRR 0.4320, from 10 trials in 193 s
# * 0.4320         reg_weight=0.1 lr=0.25
#   0.3641 pruned  reg_weight=0.2 lr=0.25
#   0.4264         reg_weight=0.05 lr=0.25
#   0.4330         reg_weight=0.1 lr=0.5
#   0.4281         reg_weight=0.1 lr=0.125
#   0.4250         reg_weight=0.141 lr=0.25
#   0.4294         reg_weight=0.0707 lr=0.25
#   0.4328         reg_weight=0.1 lr=0.354
#   0.4316         reg_weight=0.1 lr=0.177
#   0.4312         reg_weight=0.119 lr=0.25
- datasets: [wn18rr]
  models: [distmult]
  losses: [ce]
  settings: {reg_weight: 0.1, lr: 0.25}
