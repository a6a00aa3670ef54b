# Model-labelled.
catalogue: $SCOOPSIE_DATA/stores/outdoors.json
facts:
  - We are open Monday to Saturday, from 9:00 to 17:30.
  - Returns are free within 30 days.
  - Delivery takes 3 to 5 working days.
conversations:

  # Finding
  - turns:
      - Afternoon. I'm in the market for a woolly hat.: {first: Beanie}
  - turns:
      - crew sweatshrit: {first: Crew Sweatshirt}
  - turns:
      - can i browse the trousers: {only: [Trousers], includes: [Slim Jeans, Hiking Pants]}
  - turns:
      - heading to Norway in January, I need a proper winter coat: {includes: [Down Jacket]}
  - turns:
      - gloves that work with my phone screen?: {first: Winter Gloves}
  - turns:
      - you guys got fishing rods: {only: []}
  - turns:
      - I am needing a compass, you have?: {only: []}
  - turns:
      - would there be such a thing as a snorkel in your shop: {only: []}

  # Filters, prices and stock
  - turns:
      - hoodies, my budget is $60 tops: {only: [Classic Hoodie, Crew Sweatshirt], includes: [Classic Hoodie]}
  - turns:
      - least pricey footwear you've got: {first: Canvas Sneakers}
  - turns:
      - bags other than the tote: {only: [Daypack 20L, Duffel Bag 45L], includes: [Daypack 20L, Duffel Bag 45L]}
  - turns:
      - which trousers come in khaki: {only: [Hiking Pants, Trail Shorts], includes: [Hiking Pants]}
  - turns:
      - what's a medium linen shirt going for: {says: [52]}
      - is XL any dearer: {says: [56]}
  - turns:
      - got any headlamps left: {says: [sold out|out of stock|not in stock|unavailable|not available]}
  - turns:
      - grab me a khaki cap and the duffel
      - ugh payday isnt till friday. wipe the cart

  # Finding, then buying
  - turns:
      - after a backpak for uni: {first: Daypack 20L}
      - does it come in black: {says: [Black]}
      - sweet, I'll have a black one
    basket: {DAYPACK-20L-BLACK: 1}
  - turns:
      - Do you carry trekking poles?: {only: []}
      - Okay, hiking socks?: {first: Wool Socks}
      - Three pairs in gray, medium
    basket: {WOOL-SOCKS-M-GREY: 3}
  - turns:
      - need a quick drying top for running: {first: Running Tee}
      - cost?: {says: [32]}
      - stick a large blue in the basket
    basket: {RUNNING-TEE-L-BLUE: 1}
  - turns:
      - how much costs the leather belt: {says: [35]}
      - in which sizes it comes: {says: [30, 32, 34]}
      - I buy the 32
    basket: {LEATHER-BELT-32-BROWN: 1}
  - turns:
      - price on the fleece jacket?: {says: [75]}
      - and the denim one?: {says: [89]}
      - I'll go for the denim, size small
    basket: {DENIM-JACKET-S-BLUE: 1}
  - turns:
      - anything to keep my water cold on a hike: {first: Steel Water Bottle}
      - what colors: {says: [Blue, White]}
      - 2 in white pls
    basket: {STEEL-WATER-BOTTLE-WHITE: 2}

  # Picking from a list
  - turns:
      - Let me have a look at the hoodies: {only: [Hoodies]}
      - I'll buy the one with the zip
      - medium, green
    basket: {ZIP-HOODIE-M-GREEN: 1}
  - turns:
      - what shoes r there: {only: [Footwear]}
      - add the cheapest pair
      - 11
      - white
    basket: {CANVAS-SNEAKERS-11-WHITE: 1}
  - turns:
      - list jackets by price, low to high: {first: Fleece Jacket}
      - I'll order the first one
      - large green
    basket: {FLEECE-JACKET-L-GREEN: 1}
  - turns:
      - could i see what bags you sell: {only: [Bags]}
      - the 45 litre one will do nicely, add it
      - that's me done
    basket: {DUFFEL-BAG-45L-NAVY: 1}

  # Several things at once
  - turns:
      - yo
      - lemme get 2 large white logo tees n a pair of grey joggers in medium
      - whats that run me: {says: [89]}
    basket: {LOGO-T-SHIRT-L-WHITE: 2, JOGGERS-M-GREY: 1}
  - turns:
      - Camping this weekend! Please add a hammock, an enamel mug and a blue water bottle.
      - Will it get here soon? How long is delivery?: {says: [3 to 5]}
      - Great, I'd like to pay
    basket: {CAMPING-HAMMOCK: 1, ENAMEL-MUG: 1, STEEL-WATER-BOTTLE-BLUE: 1}
  - turns:
      - order beanies for the kids, 1 orange 1 blue
      - and a black one for me
      - read my basket back: {says: [Orange, Blue, Black]}
    basket: {BEANIE-ORANGE: 1, BEANIE-BLUE: 1, BEANIE-BLACK: 1}
  - turns:
      - I'll take a sticker pack and some winter gloves
      - M
      - nothing else cheers
    basket: {STICKER-PACK: 1, WINTER-GLOVES-M-BLACK: 1}
  - turns:
      - buy slim jeans blue 34 + belt 34
      - also 2x canvas tote
      - go to checkout
    basket: {SLIM-JEANS-34-BLUE: 1, LEATHER-BELT-34-BROWN: 1, CANVAS-TOTE: 2}

  # Missing options
  - turns:
      - I'd like to order the trail runners
      - I'm usually an 11
      - blue's good
    basket: {TRAIL-RUNNER-SHOES-11-BLUE: 1}
  - turns:
      - add crew sweatshirt
      - what colours can i pick from: {says: [Grey, Red]}
      - red
      - extra large
    basket: {CREW-SWEATSHIRT-XL-RED: 1}
  - turns:
      - Please I want to purchase two long sleeve tee
      - the black colour
      - size is L
    basket: {LONG-SLEEVE-TEE-L-BLACK: 2}
  - turns:
      - put hiking pants in my cart
      - waist is 30
      - khakhi
    basket: {HIKING-PANTS-30-KHAKI: 1}

  # Sold out
  - turns:
      - I'll have a medium classic hoodie in blue: {says: [sold out|out of stock|not in stock|unavailable|not available]}
      - Typical! Go on, black then
      - how much is my basket: {says: [55]}
    basket: {CLASSIC-HOODIE-M-BLACK: 1}
  - turns:
      - order rain jacket yellow L: {says: [sold out|out of stock|not in stock|unavailable|not available]}
      - is navy available in that size
      - ok get me that
    basket: {RAIN-JACKET-L-NAVY: 1}
  - turns:
      - need to buy a headlamp and a hammock: {says: [sold out|out of stock|not in stock|unavailable|not available]}
      - no worries, just the hammock
      - lets check out
    basket: {CAMPING-HAMMOCK: 1}
  - turns:
      - Would you have the blue classic hoodie in medium?: {says: [sold out|out of stock|not in stock|unavailable|not available]}
      - And in large?
      - Splendid, one of those please
    basket: {CLASSIC-HOODIE-L-BLUE: 1}

  # Changing, swapping and removing
  - turns:
      - add size 10 hiking boots
      - my bad, he's an 11
      - and a pair of large grey wool socks
    basket: {HIKING-BOOTS-11-BROWN: 1, WOOL-SOCKS-L-GREY: 1}
  - turns:
      - get me a medium red down jacket
      - hmm thats steep. trade it for a small grey fleece jacket
      - whats the total now: {says: [75]}
    basket: {FLEECE-JACKET-S-GREY: 1}
  - turns:
      - add 3 khaki baseball caps
      - add a white linen shirt in L
      - only need one cap actually
    basket: {BASEBALL-CAP-KHAKI: 1, LINEN-SHIRT-L-WHITE: 1}
  - turns:
      - I'll take a merino hoodie in large and a black daypack
      - pls remvoe the hoodie
      - what have i got in the cart: {says: [Daypack], never: [Merino]}
    basket: {DAYPACK-20L-BLACK: 1}
  - turns:
      - add a small green flannel shirt
      - checkout
      - Hold on, could I have the red rather than the green?
    basket: {FLANNEL-SHIRT-S-RED: 1}

  # Side questions
  - turns:
      - I want to order trail shorts
      - if they dont fit can i send them back?: {says: [30]}
      - k, large in khaki
    basket: {TRAIL-SHORTS-L-KHAKI: 1}
  - turns:
      - add a pocket tee, white, large
      - Are you open Saturdays?: {says: [Saturday]}
      - how much are the joggers by the way: {says: [45]}
      - I'll leave those. Just the tee.
    basket: {POCKET-T-SHIRT-L-WHITE: 1}
