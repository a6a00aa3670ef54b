# Model-labelled.
catalogue: coffee.json
facts:
  - We are open Monday to Friday, from 8:00 to 16:00.
  - Equipment can be returned within 21 days.
  - Shipping is free on orders over $60.
conversations:

  # Finding
  - turns:
      - Good morning. Could you show me which grinders you carry?: {only: [Hand Grinder, Electric Burr Grinder, Blade Grinder], includes: [Hand Grinder, Electric Burr Grinder, Blade Grinder]}
  - turns:
      - kettles: {only: [Gooseneck Kettle, Whistling Kettle], includes: [Gooseneck Kettle, Whistling Kettle]}
  - turns:
      - yo got matcha: {first: Ceremonial Matcha}
  - turns:
      - Hello, I am searching the coffee from Ethiopia, you have?: {first: Ethiopia Guji}
  - turns:
      - any decaf ☕: {first: Swiss Water Decaf}
  - turns:
      - frensh press: {first: French Press}
  - turns:
      - My wife has trouble sleeping, is there a tea you'd suggest for that?: {first: Chamomile Flowers}
  - turns:
      - need smth to weigh my beans: {first: Digital Scale}
  - turns:
      - my kettle is full of limescale what do i do: {includes: [Descaler]}
  - turns:
      - Do you stock hot chocolate at all?: {only: []}
  - turns:
      - u guys sell toasters: {only: []}
      - k what about mugs: {includes: [Stoneware Mug]}
  - turns:
      - what green teas are there: {includes: [Sencha, Ceremonial Matcha], excludes: [Coffee, Grinders]}
  - turns:
      - I want make foam for the milk at home: {first: Milk Frother}
  - turns:
      - grinders below $50?: {only: [Hand Grinder, Blade Grinder], includes: [Hand Grinder, Blade Grinder]}
  - turns:
      - Which is your least expensive kettle?: {first: Whistling Kettle, says: [34]}
  - turns:
      - priciest brewer u got: {first: Lever Machine}

  # Price, size and stock
  - turns:
      - How much does the digital scale cost?: {says: [28]}
  - turns:
      - price on a kilo of colombia: {says: [42]}
  - turns:
      - What is the price of sumatra 500g please: {says: [25]}
  - turns:
      - what sizes does the moka pot come in: {says: [3 Cup, 6 Cup, 9 Cup]}
  - turns:
      - Which colors has the stoneware mug?: {says: [Blue, Cream, Rust]}
  - turns:
      - rooibos in stock?: {says: [sold out|out of stock|not in stock|unavailable|not available]}
  - turns:
      - is the dripper available in red: {says: [sold out|out of stock|not in stock|unavailable|not available]}
  - turns:
      - tell me about the cold brew jug: {first: Cold Brew Jug}
      - how much is it: {says: [29]}
  - turns:
      - earl grey: {first: Earl Grey}
      - and the 250g is how much?: {says: [15]}
  - turns:
      - Is the stoneware mug ok in the dishwasher?: {says: [dishwasher safe]}
  - turns:
      - do i have to pay for shipping: {says: [60]}
  - turns:
      - hey when r u open and how much is the descaler: {says: [Friday, 8]}

  # Buying
  - turns:
      - I would like to purchase one hand grinder, please.
    basket: {HAND-GRINDER: 1}
  - turns:
      - 1kg house espresso whole bean
    basket: {HOUSE-ESPRESSO-1-KG-WHOLE-BEAN: 1}
  - turns:
      - 2x 250g sumatra
    basket: {SUMATRA-MANDHELING-250-G: 2}
  - turns:
      - Could you pop a blue stoneware mug in my basket?
    basket: {STONEWARE-MUG-BLUE: 1}
  - turns:
      - gimme the 6 cup moka pot
    basket: {MOKA-POT-6-CUP: 1}
  - turns:
      - i take sencha 100 gram, three packet
    basket: {SENCHA-100-G: 3}
  - turns:
      - add colombia huila
      - 250g
      - ground
    basket: {COLOMBIA-HUILA-250-G-GROUND: 1}
  - turns:
      - I'd like to order some English Breakfast.
      - The 250 g, please.
    basket: {ENGLISH-BREAKFAST-250-G: 1}
  - turns:
      - milk frother?: {first: Milk Frother}
      - ill take it
    basket: {MILK-FROTHER: 1}
  - turns:
      - do you have a bamboo whisk: {first: Bamboo Whisk}
      - nice, 2 pls 🙏
    basket: {BAMBOO-WHISK: 2}
  - turns:
      - how much is the gooseneck: {says: [79]}
      - ok add it in copper
    basket: {GOOSENECK-KETTLE-COPPER: 1}
  - turns:
      - show grinders cheapest first: {first: Blade Grinder}
      - the second one please
      - add it
    basket: {HAND-GRINDER: 1}
  - turns:
      - kettles from cheapest to dearest: {first: Whistling Kettle}
      - I'll buy the first one
    basket: {WHISTLING-KETTLE: 1}
  - turns:
      - add a descaler and a digital scale
    basket: {DESCALER: 1, DIGITAL-SCALE: 1}
  - turns:
      - can i get a 16oz tumbler in sage and the 58mm tamper
    basket: {TRAVEL-TUMBLER-16-OZ-SAGE: 1, TAMPER-58-MM: 1}
  - turns:
      - ad a blak ceramic driper
    basket: {CERAMIC-DRIPPER-BLACK: 1}
  - turns:
      - hi there so my old one broke this morning and im desperate, i need to order the 1 litre french press thanks
    basket: {FRENCH-PRESS-1-L: 1}
  - turns:
      - Would it be possible to send me 30 g of the matcha?
    basket: {CEREMONIAL-MATCHA-30-G: 1}
  - turns:
      - buy cast iron teapot
      - green
      - also 100g masala chai
    basket: {CAST-IRON-TEAPOT-GREEN: 1, MASALA-CHAI-100-G: 1}
  - turns:
      - put the cold brew jug in cart
      - whats in my cart: {says: [Cold Brew Jug]}
    basket: {COLD-BREW-JUG: 1}
  - turns:
      - add 3 descalers
      - How much do I owe so far?: {says: [24]}
    basket: {DESCALER: 3}
  - turns:
      - I want buy rooibos: {says: [sold out|out of stock|not in stock|unavailable|not available]}
      - ok then chamomile, add one
    basket: {CHAMOMILE-FLOWERS: 1}

  # Changing
  - turns:
      - add a cream mug
      - make it 4
    basket: {STONEWARE-MUG-CREAM: 4}
  - turns:
      - 250g of decaf please
      - Sorry, could I have the 1 kg instead?
    basket: {SWISS-WATER-DECAF-1-KG: 1}
  - turns:
      - add the frother and the whisk
      - drop the whisk
    basket: {MILK-FROTHER: 1}
  - turns:
      - add blade grinder
      - nvm remove it
  - turns:
      - order 2 double wall glasses
      - one is enough actually
    basket: {DOUBLE-WALL-GLASSES: 1}
  - turns:
      - one descaler pls
      - another one
    basket: {DESCALER: 2}
  - turns:
      - add the electric burr grinder in black
      - can u switch it to silver
    basket: {ELECTRIC-BURR-GRINDER-SILVER: 1}
  - turns:
      - add hand grinder
      - add digital scale
      - Please empty my basket.
  - turns:
      - 250g guji ground
      - oops i meant whole bean
    basket: {ETHIOPIA-GUJI-250-G-WHOLE-BEAN: 1}
  - turns:
      - add whistling kettle
      - add chamomile
      - I do not need the kettle no more
    basket: {CHAMOMILE-FLOWERS: 1}
  - turns:
      - add a lever machine
      - got a discount code, TRAIL10
      - show cart: {says: [TRAIL10]}
    basket: {LEVER-MACHINE: 1}
  - turns:
      - add the scale
      - That will be all, I'm ready to pay.
    basket: {DIGITAL-SCALE: 1}

  # Orders
  - turns:
      - Could you tell me where order NUMBER is? My email is ines@example.com: {says: [TRK70011223]}
    order: {email: ines@example.com, sku: DESCALER, tracking: TRK70011223}
  - turns:
      - my package no arrive yet
      - NUMBER
      - wei@example.com: {says: [TRK70044556]}
    order: {email: wei@example.com, sku: DIGITAL-SCALE, tracking: TRK70044556}

  # Hard
  - turns:
      - half a kilo of the sumatra please
    basket: {SUMATRA-MANDHELING-500-G: 1}
  - turns:
      - two 1kg bags of house espresso, one ground one whole bean
    basket: {HOUSE-ESPRESSO-1-KG-GROUND: 1, HOUSE-ESPRESSO-1-KG-WHOLE-BEAN: 1}
  - turns:
      - add 2 of the 3 cup moka pots
    basket: {MOKA-POT-3-CUP: 2}
  - turns:
      - paper filters, the 200 pack, 2 of them please
    basket: {PAPER-FILTERS-200: 2}
  - turns:
      - add the hand grinder - btw can i return it if i hate it: {says: [21]}
    basket: {HAND-GRINDER: 1}
  - turns:
      - any grinder but the blade one: {only: [Hand Grinder, Electric Burr Grinder], includes: [Hand Grinder, Electric Burr Grinder]}
  - turns:
      - dont add anything yet, just curious what the lever machine costs: {says: [320]}
  - turns:
      - 500g kenya peaberry please: {says: [sold out|out of stock|not in stock|unavailable|not available]}
      - fine, two of the 250 then
    basket: {KENYA-PEABERRY-250-G: 2}
  - turns:
      - add a blade grinder
      - actually swap that for the hand grinder
    basket: {HAND-GRINDER: 1}
  - turns:
      - i want a travel tumbler
      - wait what colours are there: {says: [Sage, Charcoal]}
      - charcoal, the smaller size
    basket: {TRAVEL-TUMBLER-12-OZ-CHARCOAL: 1}
  - turns:
      - add 100g earl grey
      - same again but sencha
    basket: {EARL-GREY-100-G: 1, SENCHA-100-G: 1}
  - turns:
      - add whichever kettle is cheaper
    basket: {WHISTLING-KETTLE: 1}
  - turns:
      - "3 mugs: 2 rust and a blue"
      - get rid of the blue
    basket: {STONEWARE-MUG-RUST: 2}
  - turns:
      - I bought a french press from you last year and love it. Now I'd like to add the hand grinder.
    basket: {HAND-GRINDER: 1}
  - turns:
      - how much is the frother: {says: [12]}
      - and the whisk?: {says: [13]}
      - ill have both
    basket: {MILK-FROTHER: 1, BAMBOO-WHISK: 1}
  - turns:
      - add 2 descalers and a scale
      - no scale, and 5 of the descaler
    basket: {DESCALER: 5}
