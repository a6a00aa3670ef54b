# Model-labelled.
catalogue: homeware.json
facts:
  - We are open Tuesday to Sunday, from 10:00 to 19:00.
  - Unused items can be returned within 45 days.
  - Delivery takes 2 to 4 working days.
  - Gift wrapping is free.
conversations:

  # Finding
  - turns:
      - Saw the Sunday Robe on your instagram, can I see it?: {first: The Sunday Robe}
  - turns:
      - marlowe and finch: {first: Marlowe & Finch Hand Wash}
  - turns:
      - reed defuser: {first: Maison Claire Reed Diffuser}
  - turns:
      - lookin for a wieghted blankit: {first: Calma Weighted Blanket}
  - turns:
      - What's in your kitchen range?: {only: [Kitchen], includes: [Cross-Back Apron, Olive Wood Chopping Board]}
  - turns:
      - my 7 month old is teething and we are all losing our minds, help: {first: Gigi the Giraffe Teether}
  - turns:
      - I keep waking up with a stiff neck. Would you have anything for that?: {includes: [DreamAlign Memory Foam Pillow]}
  - turns:
      - my mother is old and i am afraid she slip in the bathtub: {first: SureStep Non-Slip Bath Mat}
  - turns:
      - Have you got dressing gowns?: {first: The Sunday Robe}
  - turns:
      - y'all carry cutting boards?: {first: Olive Wood Chopping Board}
  - turns:
      - do you guys have strollers: {only: []}
  - turns:
      - I need a new toaster: {only: []}
  - turns:
      - Is it possible to buy here vacuum cleaner?: {only: []}

  # Filters, prices and stock
  - turns:
      - baby stuff, 20 dollars max: {only: [Little Acorn Organic Muslin Swaddles, Gigi the Giraffe Teether, Catch-All Silicone Bib, PureBaby Water Wipes], includes: [Gigi the Giraffe Teether, Catch-All Silicone Bib]}
  - turns:
      - Which item of bedding costs the least?: {first: 400 Thread Count Percale Fitted Sheet}
  - turns:
      - show me home fragrance, no diffusers though: {only: [Home Fragrance], excludes: [Maison Claire Reed Diffuser], includes: [Ember No. 7 Soy Candle]}
  - turns:
      - redoing the bedroom, what comes in terracotta: {only: [Stonewashed French Linen Duvet Cover]}
  - turns:
      - kitchen things below $15: {only: [Kiln & Co. Speckled Stoneware Mug]}
  - turns:
      - how much is a double duvet cover: {says: [125]}
      - and the king?: {says: [145]}
  - turns:
      - Any of the white noise machines left?: {says: [sold out|out of stock|not in stock|unavailable|not available]}
  - turns:
      - what scents can i get the soy candle in: {says: [Wild Fig, Sandalwood, Vanilla Bean]}
      - how much for a large sandalwood: {says: [29]}
  - turns:
      - vase price: {says: [22]}
      - what about the doormat: {says: [20]}
  - turns:
      - pop a hamper in my basket
      - and the night light
      - Sorry, I've had a rethink. Take everything out.

  # Finding, then buying
  - turns:
      - morning! got any aprons: {first: Cross-Back Apron}
      - how much is that: {says: [30]}
      - lovely, I'll have one
    basket: {APRON: 1}
  - turns:
      - legs are killing me after a marathon, anything for sore muscles?: {first: Deep Soak Epsom Salts}
      - sounds good, 2 of those please
      - thanks a bunch
    basket: {SALTS: 2}
  - turns:
      - silk pilowcase: {first: Mulberry Silk Pillowcase}
      - wat colours: {says: [Champagne, Blush Pink, Silver]}
      - ill get the pink one
    basket: {PILLOWCASE-BLUSH-PINK: 1}
  - turns:
      - Do you stock car seats?: {only: []}
      - Shame. Baby sleeping bags?: {first: SnugBug 2.5 Tog Baby Sleeping Bag}
      - I'll take the woodland one in 6-18 months
    basket: {SLEEPBAG-6-18-MONTHS-WOODLAND: 1}
  - turns:
      - my toddler is scared of the dark: {first: Moonbeam Night Light}
      - is it in stock?: {never: [sold out, out of stock]}
      - ok throw it in my cart
    basket: {LIGHT: 1}
  - turns:
      - hello, what is price of wool throw: {says: [72]}
      - which colors exist?: {says: [Moss, Rust, Dove Grey]}
      - I buy the rust
    basket: {THROW-RUST: 1}
  - turns:
      - what do the bath bombs cost for a 4 pack: {says: [14]}
      - and for 8?: {says: [25]}
      - go with the 8 pack
    basket: {BOMBS-8-PACK: 1}
  - turns:
      - need somewhere to put dirty laundry: {first: Seagrass Laundry Hamper}
      - price?: {says: [44]}
      - sold, add it to my order
    basket: {HAMPER: 1}
  - turns:
      - showr curtian: {first: Riviera Striped Shower Curtain}
      - yeah add that
      - can i pay now
    basket: {SHOWER-CURTAIN: 1}

  # Picking from a list
  - turns:
      - let's see the towels: {includes: [Cloud Nine Turkish Cotton Bath Towel, Waffle Weave Hand Towel]}
      - I'll take two of the waffle ones
      - ochre
    basket: {HAND-TOWEL-OCHRE: 2}
  - turns:
      - what do you have for babies: {only: [Baby]}
      - the giraffe is cute, add that
      - that's everything
    basket: {TEETHER: 1}
  - turns:
      - kitchen bits please: {only: [Kitchen]}
      - I'll have the cheapest of those
      - teal
    basket: {MUG-TEAL: 1}
  - turns:
      - Could you show me your bedding?: {only: [Bedding]}
      - I'd like to order the fitted sheet.
      - It's for a king size bed.
    basket: {SHEET-KING: 1}
  - turns:
      - browse bath and body: {only: [Bath and Body]}
      - gimme 3 of the goat milk ones
      - honey
    basket: {SOAP-HONEY: 3}
  - turns:
      - home fragrance, lowest price first: {first: Beeswax Tealights}
      - I'll buy the first one
      - the 24 pack
    basket: {TEALIGHTS-24-PACK: 1}

  # Several things at once
  - turns:
      - hi there
      - I'd like 2 charcoal bath towels and 2 ivory hand towels
      - what does that add up to?: {says: [70]}
    basket: {TOWEL-CHARCOAL: 2, HAND-TOWEL-IVORY: 2}
  - turns:
      - baby shower on saturday! add a teether, a lilac bib and a 4 pack of swaddles
      - do you gift wrap?: {says: [free]}
      - amazing, ready to check out
    basket: {TEETHER: 1, BIB-LILAC: 1, SWADDLES-4-PACK: 1}
  - turns:
      - order 4 mugs, 2 cream 2 black
      - plus a large chopping board
      - show cart: {says: [Mug, Chopping Board]}
    basket: {MUG-CREAM: 2, MUG-BLACK: 2, BOARD-LARGE: 1}
  - turns:
      - Please add the vase and a reed diffuser
      - Eucalyptus
      - That will be all, thank you
    basket: {VASE: 1, DIFFUSER-EUCALYPTUS: 1}
  - turns:
      - i need to order a pillow mist + a firm memory foam pillow
      - also one silver pillowcase
      - total pls: {says: [100]}
    basket: {MIST: 1, PILLOW-FIRM: 1, PILLOWCASE-SILVER: 1}
  - turns:
      - can I get one cushion cover in mustard and one in emerald
      - and a navy one while you're at it
      - done shopping
    basket: {CUSHION-MUSTARD-YELLOW: 1, CUSHION-EMERALD-GREEN: 1, CUSHION-NAVY-BLUE: 1}
  - turns:
      - add a bath mat and a hand wash
      - slate grey for the mat
      - rosemary
    basket: {MAT-SLATE-GREY: 1, WASH-ROSEMARY: 1}

  # Missing options
  - turns:
      - I'd like to buy a duvet cover
      - double
      - oatmeal I think
    basket: {DUVET-DOUBLE-OATMEAL: 1}
  - turns:
      - add a soy candle
      - what scents are there?: {says: [Sandalwood, Vanilla Bean]}
      - vanilla
      - just the small
    basket: {CANDLE-VANILLA-BEAN-SMALL: 1}
  - turns:
      - I want to order the robe for my wife
      - She likes the blue
      - She's a small
    basket: {ROBE-SMALL-MIDNIGHT-BLUE: 1}
  - turns:
      - add baby wipes
      - 12 pk
      - ty
    basket: {WIPES-12-PACK: 1}
  - turns:
      - I am wanting to purchase weighted blanket
      - how much is the 7kg?: {says: [99]}
      - ok I take 5kg
    basket: {WEIGHTED-5-KG: 1}
  - turns:
      - put 3 hand washes in the basket
      - unscented pls
      - whats in there now: {says: [Hand Wash, Unscented]}
    basket: {WASH-UNSCENTED: 3}
  - turns:
      - buy face cloths
      - pack of six
      - and a lavender soap bar as well
    basket: {CLOTHS-6-PACK: 1, SOAP-LAVENDER: 1}

  # Sold out
  - turns:
      - add 2 bath towels in dusty rose: {says: [sold out|out of stock|not in stock|unavailable|not available]}
      - boo. sage then, 2 of them
      - proceed to checkout
    basket: {TOWEL-SAGE-GREEN: 2}
  - turns:
      - I'd like the white robe in a medium, please: {says: [sold out|out of stock|not in stock|unavailable|not available]}
      - Is the large white one in?: {never: [sold out, out of stock]}
      - Right, I'll have that
    basket: {ROBE-LARGE-WHITE: 1}
  - turns:
      - get me a large wild fig candle: {says: [sold out|out of stock|not in stock|unavailable|not available]}
      - do you have it in small
      - fine add the small one
    basket: {CANDLE-WILD-FIG-SMALL: 1}
  - turns:
      - wanna order the bath caddy: {says: [sold out|out of stock|not in stock|unavailable|not available]}
      - aw man. epsom salts?: {first: Deep Soak Epsom Salts}
      - add em
    basket: {SALTS: 1}
  - turns:
      - add a peach bib and a teether: {says: [sold out|out of stock|not in stock|unavailable|not available]}
      - i'll have the bib in mint then
      - view basket: {says: [Mint, Teether]}
    basket: {BIB-MINT: 1, TEETHER: 1}
  - turns:
      - is there a king duvet cover in terracotta: {says: [sold out|out of stock|not in stock|unavailable|not available]}
      - how about oatmeal
      - great, order that one
    basket: {DUVET-KING-OATMEAL: 1}

  # Changing, swapping and removing
  - turns:
      - add a single fitted sheet
      - oops the bed's a double
      - and I'll need two of them
    basket: {SHEET-DOUBLE: 2}
  - turns:
      - 6 teal mugs please
      - hmm 4 is plenty
      - how much do i owe: {says: [52]}
    basket: {MUG-TEAL: 4}
  - turns:
      - add the doormat
      - add the apron
      - my husband says we already have a doormat, delete that
    basket: {APRON: 1}
  - turns:
      - I'll take a peony diffuser
      - Could you swap the diffuser for a large sandalwood candle?
      - Brilliant, ta
    basket: {CANDLE-SANDALWOOD-LARGE: 1}
  - turns:
      - add moss throw
      - add 2 navy cushion covers
      - chnage the throw to grey
    basket: {THROW-DOVE-GREY: 1, CUSHION-NAVY-BLUE: 2}
  - turns:
      - order a night light, a vase and a pillow mist
      - remove everything except the night light
      - my cart please: {says: [Night Light], never: [Vase, Mist]}
    basket: {LIGHT: 1}
  - turns:
      - add 2 honey soap bars
      - add 2 more
      - actually can they all be lavender
    basket: {SOAP-LAVENDER: 4}
  - turns:
      - I'll get a soft memory foam pillow
      - checkout
      - oh wait I forgot, add the pillow mist too
    basket: {PILLOW-SOFT: 1, MIST: 1}
  - turns:
      - add an ivory bath towel
      - add a white bath mat
      - don't need the mat after all
      - up the towels to three
    basket: {TOWEL-IVORY: 3}

  # Side questions
  - turns:
      - I'd like to order a silk pillowcase
      - Before I choose, can I return it if I don't like it?: {says: [45]}
      - Champagne, then
    basket: {PILLOWCASE-CHAMPAGNE: 1}
  - turns:
      - add the 2 pack of muslin swaddles
      - how quick is delivery, baby's due any day: {says: [2 to 4]}
      - ok take me to payment
    basket: {SWADDLES-2-PACK: 1}
  - turns:
      - buy a chopping board
      - what are ur opening times: {says: [10:00]}
      - small one
    basket: {BOARD-SMALL: 1}
  - turns:
      - add a black mug
      - out of curiosity how much is the hamper: {says: [44]}
      - too pricey for me, just the mug
    basket: {MUG-BLACK: 1}
  - turns:
      - I'll take a baby sleeping bag with the stars
      - 0-6 months
      - is gift wrapping extra?: {says: [free]}
      - add a teether to go with it
      - I'm ready to pay
    basket: {SLEEPBAG-0-6-MONTHS-STARS: 1, TEETHER: 1}
