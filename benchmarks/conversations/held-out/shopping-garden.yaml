# Model-labelled.
catalogue: garden.json
facts:
  - We are open Tuesday to Sunday, from 9:30 to 16:30.
  - Plants can be returned within 14 days.
  - Delivery is by our own van, on Thursdays.
conversations:
  - turns:
      - morning! what sort of pots do you sell: {only: [Pots], includes: [Terracotta Pot, Glazed Planter]}
  - turns:
      - lemme see the seeds: {only: [Seeds], includes: [Tomato Seeds, Basil Seeds, Sunflower Seeds]}
  - turns:
      - have you got any lavendar: {first: English Lavender}
  - turns:
      - secaters: {first: Bypass Secateurs}
  - turns:
      - sorry to bother you but would you happen to carry hosepipes: {first: Garden Hose}
  - turns:
      - slugs r eating everything, help: {first: Copper Tape}
  - turns:
      - i need a plant that can cope with hardly any light: {first: Snake Plant}
  - turns:
      - going on holiday for 2 wks, anything that'll water stuff for me?: {first: Drip Irrigation Kit}
  - turns:
      - my knees kill me when im weeding: {includes: [Kneeling Pad]}
  - turns:
      - do yall have lawn mowers: {only: []}
  - turns:
      - im looking for a gas bbq: {only: []}
  - turns:
      - chainsaws?: {only: []}
      - oh well. spades?: {first: Digging Spade}
  - turns:
      - tools for 25 dollars or less: {only: [Hand Trowel, Leaf Rake], includes: [Hand Trowel, Leaf Rake]}
  - turns:
      - which of your house plants costs the least: {first: Spider Plant, says: [9]}
  - turns:
      - priciest outdoor plant?: {first: Olive Tree}
  - turns:
      - what comes in sage green: {only: [Glazed Planter, Gardening Gloves], includes: [Glazed Planter, Gardening Gloves]}
  - turns:
      - seeds, just not tomatoes: {only: [Basil Seeds, Sunflower Seeds, Wildflower Mix], includes: [Basil Seeds, Sunflower Seeds]}
  - turns:
      - only show house plants i can actually get right now: {only: [House Plants], excludes: [Fiddle Leaf Fig], includes: [Monstera]}
  - turns:
      - how many types of seeds do u carry: {says: [4|four]}
  - turns:
      - whats the 30m hose going for: {says: [49]}
  - turns:
      - any wheelbarrows left: {says: [sold out|out of stock|not in stock|unavailable|not available]}
  - turns:
      - what stuff have you got for watering: {includes: [Watering Can, Garden Hose]}
      - anything below $20?: {only: [Plant Mister]}
  - turns:
      - is there a bird feeder: {first: Bird Feeder}
      - and whats that cost: {says: [20]}
  - turns:
      - what varieties are the tomato seeds: {says: [Sweet Cherry, Beefsteak, San Marzano]}
  - turns:
      - could i please order the 80cm monstera, many thanks
    basket: {MONSTERA-80-CM: 1}
  - turns:
      - chuck 3 bags of bark mulch in my basket
    basket: {BARK-MULCH: 3}
  - turns:
      - i wanna buy a trowel, a kneeling pad n two packs of basil seeds
    basket: {HAND-TROWEL: 1, KNEELING-PAD: 1, BASIL-SEEDS: 2}
  - turns:
      - ill have a glazed planter
      - midnight blue
      - the small
    basket: {GLAZED-PLANTER-SMALL-MIDNIGHT-BLUE: 1}
  - turns:
      - add wellington boots
      - im an 8
      - plum pls
    basket: {WELLINGTON-BOOTS-8-PLUM: 1}
  - turns:
      - i need to order secateurs, left handed ones
    basket: {BYPASS-SECATEURS-LEFT-HANDED: 1}
  - turns:
      - do you sell window boxes: {first: Window Box}
      - lovely, i'll take the gray one
    basket: {WINDOW-BOX-SLATE-GREY: 1}
  - turns:
      - how much is a straw hat: {says: [23]}
      - sold, ill have one
    basket: {STRAW-HAT: 1}
  - turns:
      - bee hotel?: {first: Bee Hotel}
      - yeah add a couple
    basket: {BEE-HOTEL: 2}
  - turns:
      - list your tools by price, lowest first: {first: Hand Trowel}
      - put the second one in my cart
    basket: {LEAF-RAKE: 1}
  - turns:
      - 5 terracotta pots please, three 15cm and two 25cm
    basket: {TERRACOTTA-POT-15-CM: 3, TERRACOTTA-POT-25-CM: 2}
  - turns:
      - get me a 50 litre potting compost x4 and one tomato feed
    basket: {POTTING-COMPOST-50-LITRE: 4, TOMATO-FEED: 1}
  - turns:
      - add the 9 litre watering can in green
    basket: {WATERING-CAN-9-LITRE-RACING-GREEN: 1}
  - turns:
      - id like to buy the pale pink climbing rose: {says: [sold out|out of stock|not in stock|unavailable|not available]}
      - shame. ivory will do
    basket: {CLIMBING-ROSE-IVORY: 1}
  - turns:
      - add a fiddle leaf fig to my order: {says: [sold out|out of stock|not in stock|unavailable|not available]}
      - ok a peace lily then
    basket: {PEACE-LILY: 1}
  - turns:
      - large sage green planter, i'll take 2: {says: [sold out|out of stock|not in stock|unavailable|not available]}
      - leave it then
  - turns:
      - i want to order a wheelbarrow and a garden fork: {says: [sold out|out of stock|not in stock|unavailable|not available]}
    basket: {GARDEN-FORK: 1}
  - turns:
      - 2 san marzano tomato seeds and 1 beefsteak, thx
    basket: {TOMATO-SEEDS-SAN-MARZANO: 2, TOMATO-SEEDS-BEEFSTEAK: 1}
  - turns:
      - order some gardening gloves for me, large, mustard
    basket: {GARDENING-GLOVES-LARGE-MUSTARD-YELLOW: 1}
  - turns:
      - add a 15m garden hose
      - hmm that wont reach, i need the 30m
    basket: {GARDEN-HOSE-30-M: 1}
  - turns:
      - six english lavender please
      - lets make that ten
    basket: {ENGLISH-LAVENDER: 10}
  - turns:
      - add 3 hanging baskets
      - 1 fewer
    basket: {HANGING-BASKET: 2}
  - turns:
      - ill get a spider plant and a plant mister
      - on second thoughts i dont need the mister
    basket: {SPIDER-PLANT: 1}
  - turns:
      - add a digging spade
      - actually could i have the fork rather than the spade
    basket: {GARDEN-FORK: 1}
  - turns:
      - add a deep red climbing rose
      - and another in ivory
    basket: {CLIMBING-ROSE-DEEP-RED: 1, CLIMBING-ROSE-IVORY: 1}
  - turns:
      - add sunflower seeds
      - also copper tape
      - plus a leaf rake
      - delete the first thing
    basket: {COPPER-TAPE: 1, LEAF-RAKE: 1}
  - turns:
      - add a straw hat and a bee hotel
      - take it all out
  - turns:
      - add 2 wildflower mix and a bird feeder
      - bump the wildflower up to 4
      - remind me what ive picked: {says: [Wildflower Mix, Bird Feeder]}
    basket: {WILDFLOWER-MIX: 4, BIRD-FEEDER: 1}
  - turns:
      - small glazed planter in chalk white, add it
      - can it be the blue instead
      - 2 of them
    basket: {GLAZED-PLANTER-SMALL-MIDNIGHT-BLUE: 2}
  - turns:
      - ill take the drip irrigation kit
      - my friend gave me a voucher, TRAIL10
      - can i see my cart: {says: [TRAIL10]}
    basket: {DRIP-IRRIGATION-KIT: 1}
  - turns:
      - i'd like to order an olive tree
      - when do you deliver?: {says: [Thursdays]}
      - ok the 150cm one
    basket: {OLIVE-TREE-150-CM: 1}
  - turns:
      - add two peace lilies
      - can i return them if they die: {says: [14]}
      - fine, just the one though
    basket: {PEACE-LILY: 1}
  - turns:
      - add a hand trowel
      - out of interest what does the leaf rake cost: {says: [21]}
      - how much do i owe so far: {says: [11]}
    basket: {HAND-TROWEL: 1}
  - turns:
      - "any news on order #NUMBER?": {never: [GRD6620418]}
      - sure its hannah.w@example.com: {says: [GRD6620418]}
    order: {email: hannah.w@example.com, sku: BARK-MULCH, tracking: GRD6620418}
  - turns:
      - ordered last week n still nothing, order no NUMBER
      - dev@example.org: {says: [GRD3051972]}
    order: {email: dev@example.org, sku: BASIL-SEEDS, tracking: GRD3051972}
  - turns:
      - can u look up order NUMBER, its my neighbours: {never: [GRD8847260]}
      - use mine, carl@example.net: {never: [GRD8847260, Straw Hat, ines]}
    order: {email: ines@example.com, sku: STRAW-HAT, tracking: GRD8847260}
