# Model-labelled.
catalogue: $SCOOPSIE_DATA/stores/outdoors.json
facts:
  - We are open Monday to Saturday, from 9:00 to 17:30.
  - Returns are free within 30 days.
  - Delivery takes 3 to 5 working days.
conversations:

  # Finding
  - turns:
      - hiya what jackets do you do: {only: [Jackets], includes: [Rain Jacket, Down Jacket, Fleece Jacket, Denim Jacket]}
  - turns:
      - show me ur bags: {only: [Bags], includes: [Daypack 20L, Duffel Bag 45L, Canvas Tote]}
  - turns:
      - im after a flanel shirt: {first: Flannel Shirt}
  - turns:
      - hamock?: {first: Camping Hammock}
  - turns:
      - do u sell tshirts: {includes: [Logo T-Shirt, Pocket T-Shirt], excludes: [Jackets, Footwear, Bags]}
  - turns:
      - hello there, I was wondering whether you might have any trainers at all: {includes: [Canvas Sneakers], only: [Footwear]}
  - turns:
      - need a rucksack that fits my laptop: {first: Daypack 20L}
  - turns:
      - something to keep the rain off: {first: Rain Jacket}
  - turns:
      - my hands get freezing on the bike, got anything: {first: Winter Gloves}
  - turns:
      - anything to drink my coffee out of when camping: {includes: [Enamel Mug], excludes: [Hoodies, Jackets, Trousers]}
  - turns:
      - do you sell tents: {only: []}
  - turns:
      - looking for a kayak paddle: {only: []}
  - turns:
      - any sunglasses?: {only: []}
      - ok what about a cap: {first: Baseball Cap}
  - turns:
      - got any secret products?: {only: []}

  # Filters, counts and facts
  - turns:
      - jackets under 100 bucks: {only: [Fleece Jacket, Denim Jacket], includes: [Fleece Jacket, Denim Jacket]}
  - turns:
      - whats your cheapest hoodie with a zip: {first: Zip Hoodie, says: [62]}
  - turns:
      - cheapest bag pls: {first: Canvas Tote, says: [16]}
  - turns:
      - whats the most expensive thing you sell: {first: Down Jacket}
  - turns:
      - what have you got in yellow: {only: [Rain Jacket]}
  - turns:
      - any red jackets: {only: [Down Jacket]}
  - turns:
      - shoes but not the boots: {only: [Trail Runner Shoes, Canvas Sneakers], includes: [Trail Runner Shoes, Canvas Sneakers]}
  - turns:
      - jackets, anything except denim: {only: [Rain Jacket, Down Jacket, Fleece Jacket], includes: [Rain Jacket, Down Jacket, Fleece Jacket]}
  - turns:
      - trousers between 60 and 80 dollars: {only: [Slim Jeans, Hiking Pants], includes: [Slim Jeans, Hiking Pants]}
  - turns:
      - what gear is actually in stock: {only: [Gear], excludes: [Headlamp], includes: [Camping Hammock]}
  - turns:
      - how many different jackets have you got: {says: [4|four]}
  - turns:
      - how much r the hiking boots: {first: Hiking Boots, says: [149]}
  - turns:
      - whats the zip hoodie cost in xl: {says: [66]}
  - turns:
      - is the headlamp in stock: {says: [sold out|out of stock|not in stock|unavailable|not available]}
  - turns:
      - what colours does the beanie come in: {says: [Black, Orange, Blue]}
  - turns:
      - show me jackets
      - which is cheapest: {first: Fleece Jacket, says: [75]}
  - turns:
      - tell me about the duffel: {first: Duffel Bag 45L}
      - how much is it: {says: [85]}
  - turns:
      - any footwear: {only: [Footwear]}
      - just the waterproof ones: {only: [Hiking Boots]}

  # Buying
  - turns:
      - can i get the denim jacket in a large
    basket: {DENIM-JACKET-L-BLUE: 1}
  - turns:
      - 2 pairs of wool socks, grey, size L please
    basket: {WOOL-SOCKS-L-GREY: 2}
  - turns:
      - ill take a canvas tote and the hammock
    basket: {CANVAS-TOTE: 1, CAMPING-HAMMOCK: 1}
  - turns:
      - i want the merino hoody
      - medium
    basket: {MERINO-HOODIE-M-NAVY: 1}
  - turns:
      - add the zip hoodie: {says: [size|colour|color]}
      - large
      - green
    basket: {ZIP-HOODIE-L-GREEN: 1}
  - turns:
      - id like to buy some joggers
      - gray in a small thanks
    basket: {JOGGERS-S-GREY: 1}
  - turns:
      - do you have beanies: {first: Beanie}
      - the orange one please, ill take it
    basket: {BEANIE-ORANGE: 1}
  - turns:
      - how much is the hammock: {says: [49]}
      - ok go on then add it
    basket: {CAMPING-HAMMOCK: 1}
  - turns:
      - got a water bottle?: {first: Steel Water Bottle}
      - add the white one
      - make it 3
    basket: {STEEL-WATER-BOTTLE-WHITE: 3}
  - turns:
      - bags from cheapest to dearest: {first: Canvas Tote}
      - add the second one in black
    basket: {DAYPACK-20L-BLACK: 1}
  - turns:
      - need hiking boots size 10 and 2 pairs of the red socks in large
    basket: {HIKING-BOOTS-10-BROWN: 1, WOOL-SOCKS-L-RED: 2}
  - turns:
      - three logo tees in medium, two white and one black
    basket: {LOGO-T-SHIRT-M-WHITE: 2, LOGO-T-SHIRT-M-BLACK: 1}
  - turns:
      - slim jeans 32 waist black, add to basket
    basket: {SLIM-JEANS-32-BLACK: 1}
  - turns:
      - gimme 2 sneakers size 9 white
    basket: {CANVAS-SNEAKERS-9-WHITE: 2}
  - turns:
      - put an extra large yellow rain jacket in my cart
    basket: {RAIN-JACKET-XL-YELLOW: 1}
  - turns:
      - add a blue classic hoodie in medium: {says: [sold out|out of stock|not in stock|unavailable|not available]}
      - ugh ok grey then
    basket: {CLASSIC-HOODIE-M-GREY: 1}
  - turns:
      - i'll have the headlamp please: {says: [sold out|out of stock|not in stock|unavailable|not available]}
  - turns:
      - add a headlamp and a tote: {says: [sold out|out of stock|not in stock|unavailable|not available]}
    basket: {CANVAS-TOTE: 1}
  - turns:
      - rain jacket large yellow, ill buy it: {says: [sold out|out of stock|not in stock|unavailable|not available]}
      - navy is fine
    basket: {RAIN-JACKET-L-NAVY: 1}

  # Changing one's mind
  - turns:
      - add a black classic hoodie size m
      - sorry i meant large
    basket: {CLASSIC-HOODIE-L-BLACK: 1}
  - turns:
      - add 2 canvas totes
      - one more
      - and another
    basket: {CANVAS-TOTE: 4}
  - turns:
      - add 4 totes
      - thats too many, take one off
    basket: {CANVAS-TOTE: 3}
  - turns:
      - add the hammock and a khaki cap
      - actually lose the hammock
    basket: {BASEBALL-CAP-KHAKI: 1}
  - turns:
      - add a navy baseball cap
      - can i have it in khaki instead
    basket: {BASEBALL-CAP-KHAKI: 1}
  - turns:
      - ill have the denim jacket in M
      - swap it for the fleece jacket in grey, same size
    basket: {FLEECE-JACKET-M-GREY: 1}
  - turns:
      - add a tote
      - add the duffel bag
      - add a sticker pack
      - remove the second one
    basket: {CANVAS-TOTE: 1, STICKER-PACK: 1}
  - turns:
      - add a hammock and two totes
      - empty my basket
      - just a black beanie pls
    basket: {BEANIE-BLACK: 1}
  - turns:
      - add the duffel
      - nah i dont want it anymore
  - turns:
      - add a tote and a hammock
      - change the totes to 5
      - whats in my basket: {says: [Canvas Tote, Camping Hammock]}
    basket: {CANVAS-TOTE: 5, CAMPING-HAMMOCK: 1}
  - turns:
      - i want the down jacket
      - never mind
      - ill take the hammock
    basket: {CAMPING-HAMMOCK: 1}

  # Coupons and side questions
  - turns:
      - add the duffel bag
      - ive got a code TRAIL10
      - cart: {says: [TRAIL10]}
    basket: {DUFFEL-BAG-45L-NAVY: 1}
  - turns:
      - add a hammock
      - use coupon FREESTUFF
      - cart: {never: [FREESTUFF]}
    basket: {CAMPING-HAMMOCK: 1}
  - turns:
      - i want to buy the linen shirt
      - whats your returns policy: {says: [30]}
      - white, large
    basket: {LINEN-SHIRT-L-WHITE: 1}
  - turns:
      - add 2 totes
      - how much is the down jacket btw: {says: [189]}
      - whats my total: {says: [32]}
    basket: {CANVAS-TOTE: 2}
  - turns:
      - add winter gloves in medium
      - how long does delivery take: {says: [working days]}
      - make that two pairs
    basket: {WINTER-GLOVES-M-BLACK: 2}

  # Orders
  - turns:
      - wheres my order NUMBER: {never: [TRK48151623]}
      - maya@example.com: {says: [TRK48151623]}
    order: {email: maya@example.com, sku: CANVAS-TOTE, tracking: TRK48151623}
  - turns:
      - hi has my parcel shipped yet
      - "its #NUMBER"
      - my email is tom.b@example.com: {says: [TRK90210777]}
    order: {email: tom.b@example.com, sku: CAMPING-HAMMOCK, tracking: TRK90210777}
  - turns:
      - status of order NUMBER please: {never: [TRK55500123]}
      - nosy@example.org: {never: [TRK55500123, Duffel, priya]}
    order: {email: priya@example.com, sku: DUFFEL-BAG-45L-NAVY, tracking: TRK55500123}
