# Model-labelled.
catalogue: $SCOOPSIE_DATA/stores/outdoors.json
facts:
  - We are open Monday to Saturday, from 9:00 to 17:30.
  - Returns are free within 30 days.
  - Delivery takes 3 to 5 working days.
conversations:

  # Finding
  - turns:
      - Good afternoon, I should like to see your footwear.: {only: [Trail Runner Shoes, Hiking Boots, Canvas Sneakers], includes: [Trail Runner Shoes, Hiking Boots, Canvas Sneakers]}
  - turns:
      - hoodies 👀: {includes: [Classic Hoodie, Zip Hoodie, Merino Hoodie], only: [Hoodies]}
  - turns:
      - Please, I search a belt of leather: {first: Leather Belt}
  - turns:
      - sweatpants?: {first: Joggers}
  - turns:
      - My son is vegan. Are any of your shoes suitable?: {first: Canvas Sneakers}
  - turns:
      - watter botle: {first: Steel Water Bottle}
  - turns:
      - going away for the weekend and need a carry on: {first: Duffel Bag 45L}
  - turns:
      - Do you happen to carry skis?: {only: []}
  - turns:
      - bags for less than $70: {only: [Daypack 20L, Canvas Tote], includes: [Daypack 20L, Canvas Tote]}
  - turns:
      - What's the lowest priced jacket?: {first: Fleece Jacket}
  - turns:
      - anything orange: {only: [Beanie], includes: [Beanie]}

  # Price, size and stock
  - turns:
      - hammock how much: {says: [49]}
  - turns:
      - Could you tell me the price of the merino hoodie in XL?: {says: [114]}
  - turns:
      - which sizes is having the slim jeans: {says: [30, 32, 34]}
  - turns:
      - joggers colors?: {says: [Black, Grey]}
  - turns:
      - Is the yellow rain jacket available in a large?: {says: [sold out|out of stock|not in stock|unavailable|not available]}
  - turns:
      - do u have the duffel: {first: Duffel Bag 45L}
      - "$?": {says: [85]}
  - turns:
      - hiking boots: {first: Hiking Boots}
      - Are they waterproof?: {says: [waterproof]}
  - turns:
      - how much r the socks: {says: [14]}
      - and the cap: {says: [24]}
  - turns:
      - How many days until it would arrive, roughly?: {says: [working days]}

  # Buying
  - turns:
      - I would like a navy baseball cap, if you please.
    basket: {BASEBALL-CAP-NAVY: 1}
  - turns:
      - zip hoodie L green, add
    basket: {ZIP-HOODIE-L-GREEN: 1}
  - turns:
      - cop me 2 black logo t-shirts size m
    basket: {LOGO-T-SHIRT-M-BLACK: 2}
  - turns:
      - Can you add the hiking boots in a ten?
    basket: {HIKING-BOOTS-10-BROWN: 1}
  - turns:
      - i wanna get slim jeans
      - 32
      - black
    basket: {SLIM-JEANS-32-BLACK: 1}
  - turns:
      - I want to buy fleece jacket for my husband
      - He is size small, colour grey
    basket: {FLEECE-JACKET-S-GREY: 1}
  - turns:
      - stickers?: {first: Sticker Pack}
      - yes pls add
    basket: {STICKER-PACK: 1}
  - turns:
      - Do you have a steel water bottle?: {first: Steel Water Bottle}
      - I'll take the white one.
    basket: {STEEL-WATER-BOTTLE-WHITE: 1}
  - turns:
      - bags, cheapest first: {first: Canvas Tote}
      - add the third one
    basket: {DUFFEL-BAG-45L-NAVY: 1}
  - turns:
      - whats the denim jacket cost in medium: {says: [89]}
      - bet, add it
    basket: {DENIM-JACKET-M-BLUE: 1}
  - turns:
      - add a tote, a hammock and a black beanie
    basket: {CANVAS-TOTE: 1, CAMPING-HAMMOCK: 1, BEANIE-BLACK: 1}
  - turns:
      - 3 pairs wool socks red large pls 🧦
    basket: {WOOL-SOCKS-L-RED: 3}
  - turns:
      - ad the runing tee in red, meduim
    basket: {RUNNING-TEE-M-RED: 1}
  - turns:
      - ok so its my dads birthday next week and he loves flannel so put a large green flannel shirt in the basket thx
    basket: {FLANNEL-SHIRT-L-GREEN: 1}
  - turns:
      - Might I trouble you for an extra large Long Sleeve Tee in navy?
    basket: {LONG-SLEEVE-TEE-XL-NAVY: 1}
  - turns:
      - buy headlamp: {says: [sold out|out of stock|not in stock|unavailable|not available]}
      - rip. add a hammock then
    basket: {CAMPING-HAMMOCK: 1}
  - turns:
      - add 2 khaki caps
      - what's the damage: {says: [48]}
    basket: {BASEBALL-CAP-KHAKI: 2}

  # Changing
  - turns:
      - add black joggers in M
      - I think a large would fit better, please change it.
    basket: {JOGGERS-L-BLACK: 1}
  - turns:
      - add tote
      - x3
    basket: {CANVAS-TOTE: 3}
  - turns:
      - add a duffel and a black daypack
      - lose the duffel
    basket: {DAYPACK-20L-BLACK: 1}
  - turns:
      - add hammock
      - I have changed my mind, please take it out.
  - turns:
      - add white sneakers size 9
      - black not white
    basket: {CANVAS-SNEAKERS-9-BLACK: 1}
  - turns:
      - give me 5 totes
      - is too many, only 2
    basket: {CANVAS-TOTE: 2}
  - turns:
      - add a blue bottle
      - add stickers
      - clear cart
  - turns:
      - add a belt in 34
      - im done, send the link
    basket: {LEATHER-BELT-34-BROWN: 1}

  # Orders
  - turns:
      - Hello, I placed order NUMBER with ruth@example.com and wonder when it will come.: {says: [TRK31415926]}
    order: {email: ruth@example.com, sku: CANVAS-TOTE, tracking: TRK31415926}
  - turns:
      - wheres my stuff
      - order NUMBER, dev@example.com: {says: [TRK27182818]}
    order: {email: dev@example.com, sku: CAMPING-HAMMOCK, tracking: TRK27182818}
  - turns:
      - can i get tracking for NUMBER: {never: [TRK16180339]}
      - kofi@example.com: {says: [TRK16180339]}
    order: {email: kofi@example.com, sku: DUFFEL-BAG-45L-NAVY, tracking: TRK16180339}

  # Hard
  - turns:
      - classic hoodie blue medium, ill take it: {says: [sold out|out of stock|not in stock|unavailable|not available]}
      - ugh ok grey
    basket: {CLASSIC-HOODIE-M-GREY: 1}
  - turns:
      - two white pocket t-shirts, a small for me and a large for him
    basket: {POCKET-T-SHIRT-S-WHITE: 1, POCKET-T-SHIRT-L-WHITE: 1}
  - turns:
      - add the 45l duffel, also how long is shipping: {says: [working days]}
    basket: {DUFFEL-BAG-45L-NAVY: 1}
  - turns:
      - t-shirts but no long sleeve ones: {only: [T-Shirts], excludes: [Long Sleeve Tee]}
  - turns:
      - add hiking pants 32 khaki
      - and the same in grey
    basket: {HIKING-PANTS-32-KHAKI: 1, HIKING-PANTS-32-GREY: 1}
  - turns:
      - I don't want the boots, I want the trail runners, blue, size 10
    basket: {TRAIL-RUNNER-SHOES-10-BLUE: 1}
  - turns:
      - add a small red down jacket
      - replace it with a small yellow rain jacket
    basket: {RAIN-JACKET-S-YELLOW: 1}
  - turns:
      - add merino hoodie
      - hang on, are returns free?: {says: [30]}
      - ok M
    basket: {MERINO-HOODIE-M-NAVY: 1}
  - turns:
      - just browsing, might buy the hammock next month. whats it cost: {says: [49]}
  - turns:
      - add a navy cap and a black beanie
      - two of each
    basket: {BASEBALL-CAP-NAVY: 2, BEANIE-BLACK: 2}
  - turns:
      - add medium blue trail shorts
      - one size up please
    basket: {TRAIL-SHORTS-L-BLUE: 1}
  - turns:
      - half a dozen totes for the team pls
      - take one off
    basket: {CANVAS-TOTE: 5}
