# Model-labelled.
catalogue: gadgets.json
facts:
  - We are open Monday to Saturday from 9:00 to 17:30.
  - Goods can be returned within 30 days.
  - Delivery costs $4.95.
  - Everything has a two-year warranty.
conversations:

  # Finding
  - turns:
      - c90: {first: C90 Webcam}
  - turns:
      - Hello, might I see your speakers please?: {only: [Speakers], includes: [Splash Mini Speaker, Boom 300 Party Speaker]}
  - turns:
      - mechancial keybaord: {first: K75 Mechanical Keyboard}
  - turns:
      - got any powerbanks: {first: Nomad Power Bank}
  - turns:
      - my wrist is killing me after a day of clicking: {includes: [Ergo Vertical Mouse]}
  - turns:
      - I am searching something for listen music in the shower: {includes: [Splash Mini Speaker]}
  - turns:
      - starting a podcast, what do i need: {includes: [Studio USB Microphone]}
  - turns:
      - thumb drive: {first: USB Flash Drive}
  - turns:
      - need to hook my playstation up to the telly: {includes: [HDMI 2.1 Cable]}

  # Not sold
  - turns:
      - do y'all carry drones: {only: []}
  - turns:
      - printer ink?: {only: []}
  - turns:
      - Have you got any smartwatches at all: {only: []}

  # Filters
  - turns:
      - headphones under 50 bucks: {only: [Pulse Sport Earbuds, Wired Earphones]}
  - turns:
      - cheapest speaker u have: {first: Splash Mini Speaker}
  - turns:
      - Which are your dearest headphones?: {first: Aria NC700 Headphones}
  - turns:
      - a keyboard but not a mechanical one: {includes: [Slim Bluetooth Keyboard], excludes: [K75 Mechanical Keyboard]}
  - turns:
      - pink mouse: {first: M20 Wireless Mouse}
  - turns:
      - speakers between $100 and $150: {only: [Boom 300 Party Speaker]}
  - turns:
      - show me headphones, nothing from aria: {only: [Pulse Sport Earbuds, Wired Earphones, Raptor GX5 Gaming Headset]}

  # Price and stock
  - turns:
      - how much is the 1tb ssd: {says: [99]}
      - and the 500?: {says: [65]}
  - turns:
      - what does the webcam go for: {says: [55]}
      - what about the microphone: {says: [75]}
  - turns:
      - is the soundbar in stock: {says: [sold out|out of stock|not in stock|unavailable|not available]}
  - turns:
      - nc700 in navy available?: {says: [sold out|out of stock|not in stock|unavailable|not available]}
  - turns:
      - what colours do the h200 come in: {says: [Black, White]}
      - how much r they: {says: [59]}
  - turns:
      - How long are the ethernet cables?: {says: [3 m|3m, 10 m|10m]}
  - turns:
      - how much cost the big power bank 20000: {says: [45]}
      - ok i take it
    basket: {BANK-20000MAH: 1}
  - turns:
      - price on the laptop stand: {says: [42]}
      - and the hub?: {says: [40]}
      - ill take both
    basket: {STAND: 1, HUB: 1}
  - turns:
      - how much is a 64gb micro sd: {says: [11]}
      - 256?: {says: [30]}
      - gimme two of those
    basket: {SD-256GB: 2}
  - turns:
      - Do you have the GX5 in stock?
      - And what does it cost?: {says: [69]}
      - Lovely, I'll have one.
    basket: {GX5: 1}
  - turns:
      - tell me about the splash mini
      - is it waterproof: {says: [waterproof|yes]}
      - sweet, blue one pls
    basket: {SPLASH-BLUE: 1}
  - turns:
      - hdmi cable
      - how much for the 3 metre: {says: [18]}
      - go on then, add it
    basket: {HDMI-3M: 1}
  - turns:
      - how much is the boom 300: {says: [129]}
      - ouch. anything cheaper?: {includes: [Splash Mini Speaker]}
      - ok the splash in black
    basket: {SPLASH-BLACK: 1}
  - turns:
      - is the tripod available
      - how much: {says: [17]}
      - 3 please
    basket: {TRIPOD: 3}

  # Picking from a list
  - turns:
      - show me mice
      - the vertical one
      - add it to my cart
    basket: {ERGO: 1}
  - turns:
      - what headphones do you have
      - I'll take the noise cancelling ones
      - silver
    basket: {NC700-SILVER: 1}
  - turns:
      - keyboards
      - which is cheaper: {says: [Slim Bluetooth Keyboard]}
      - ok ill buy that one
    basket: {SLIM: 1}
  - turns:
      - hiya, after a charger
      - I'll have the one for the car
      - that's the lot, ta
    basket: {CAR: 1}
  - turns:
      - storage
      - i want the ssd
      - 1 terabyte
    basket: {SSD-1TB: 1}
  - turns:
      - speakers pls
      - add the loud party one
      - thx
    basket: {BOOM: 1}
  - turns:
      - what cables do you sell
      - give me the lightning
      - the longer one
    basket: {LIGHT-2M: 1}
  - turns:
      - need earbuds for the gym: {includes: [Pulse Sport Earbuds]}
      - ill take the pulse ones
      - green
    basket: {BUDS-GREEN: 1}
  - turns:
      - phone cases?
      - I'd like the leather one
      - Brown, I think.
    basket: {WALLET-BROWN: 1}
  - turns:
      - show headphones
      - add the cheapest
      - actually two pairs
    basket: {WIRED: 2}
  - turns:
      - Good day. I need camera for video calls: {first: C90 Webcam}
      - Yes this one I want to buy
      - Thank you dear
    basket: {CAM: 1}
  - turns:
      - aria headphones
      - i want the $59 ones
      - white
    basket: {H200-WHITE: 1}

  # Several things at once
  - turns:
      - a webcam, a usb microphone and the laptop stand please, add them all
    basket: {CAM: 1, MIC: 1, STAND: 1}
  - turns:
      - add 2x 1m black usb c cable + 1x 65w wall charger
    basket: {USBC-1M-BLACK: 2, WALL-65W: 1}
  - turns:
      - I need a clear case and a screen protector, both for iPhone 16. Add them please
    basket: {CASE-IPHONE16: 1, GLASS-IPHONE16: 1}
  - turns:
      - add two m20 mice, one pink one grey
    basket: {M20-PINK: 1, M20-GREY: 1}
  - turns:
      - add a desk lamp and a tripod
      - white
      - thats it
    basket: {LAMP-WHITE: 1, TRIPOD: 1}
  - turns:
      - hey there
      - can i get a car mount n a car charger
      - oh and a travel adapter too
    basket: {MOUNT: 1, CAR: 1, TRAVEL: 1}
  - turns:
      - I'll take a power bank and a charging pad
      - 10000 for the power bank
      - black for the pad
    basket: {BANK-10000MAH: 1, PAD-BLACK: 1}
  - turns:
      - Morning!
      - Could you pop three 32GB flash drives and a 10m ethernet cable in my basket?
      - What does that come to?: {says: [36]}
    basket: {FLASH-32GB: 3, ETH-10M: 1}
  - turns:
      - add the slim keyboard & ergo mouse
      - also 7 in 1 hub
      - total?: {says: [122]}
    basket: {SLIM: 1, ERGO: 1, HUB: 1}
  - turns:
      - i want buy hdmi cable 1m 2 pieces
      - also microsd 128gb 1 piece
      - is all
    basket: {HDMI-1M: 2, SD-128GB: 1}
  - turns:
      - add the gaming headset, and how much is the webcam?: {says: [55]}
      - ok add that too
      - cheers
    basket: {GX5: 1, CAM: 1}

  # Missing options
  - turns:
      - add the k75
      - uk layout
      - white
    basket: {K75-UK-WHITE: 1}
  - turns:
      - i want a braided usb c cable
      - 2 meters
      - black
    basket: {USBC-2M-BLACK: 1}
  - turns:
      - I would like to order the felt desk mat.
      - Green, please.
      - The large.
    basket: {MAT-LARGE-GREEN: 1}
  - turns:
      - add 3 screen protectors
      - i have a pixel 9
      - ty
    basket: {GLASS-PIXEL9: 3}
  - turns:
      - buy wall charger
      - whats the 65 watt cost: {says: [39]}
      - 30w is fine
    basket: {WALL-30W: 1}
  - turns:
      - add nc700
      - what colors are there: {says: [Black, Silver]}
      - blakc
    basket: {NC700-BLACK: 1}
  - turns:
      - ill get a microsd card
      - the biggest one
      - thanks
    basket: {SD-256GB: 1}
  - turns:
      - add a desk lamp
      - purple
      - oh ok black then
    basket: {LAMP-BLACK: 1}
  - turns:
      - add clear phone case
      - its for my daughter, she has the iphone 15
      - thats everything
    basket: {CASE-IPHONE15: 1}
  - turns:
      - add a desk mat
      - actually never mind
      - add a tripod
    basket: {TRIPOD: 1}
  - turns:
      - can i hav the mechanical keybord
      - black, us
      - make it 2
    basket: {K75-US-BLACK: 2}
  - turns:
      - add a flash drive
      - whichever is cheapest
      - and 1 wired earphones
    basket: {FLASH-32GB: 1, WIRED: 1}

  # Sold out
  - turns:
      - add the nc700 in navy: {says: [sold out|out of stock|not in stock|unavailable|not available]}
      - shame. silver then
      - that's all
    basket: {NC700-SILVER: 1}
  - turns:
      - i want the pink sport earbuds: {says: [sold out|out of stock|not in stock|unavailable|not available]}
      - ugh ok what colors do u have: {says: [Black, Green]}
      - ill take green
    basket: {BUDS-GREEN: 1}
  - turns:
      - 2tb ssd please: {says: [sold out|out of stock|not in stock|unavailable|not available]}
      - ok give me two of the 1tb instead
      - done
    basket: {SSD-1TB: 2}
  - turns:
      - add a 2m white usb-c cable: {says: [sold out|out of stock|not in stock|unavailable|not available]}
      - 2m in black is fine
      - ta
    basket: {USBC-2M-BLACK: 1}
  - turns:
      - I'll take the soundbar: {says: [sold out|out of stock|not in stock|unavailable|not available]}
      - no worries, leave it
  - turns:
      - add a red splash mini and a tripod: {says: [sold out|out of stock|not in stock|unavailable|not available]}
      - forget the speaker
      - whats in my cart: {says: [Mini Tripod]}
    basket: {TRIPOD: 1}
  - turns:
      - add hdmi cable
      - 5m: {says: [sold out|out of stock|not in stock|unavailable|not available]}
      - 3m then
    basket: {HDMI-3M: 1}
  - turns:
      - add a blue splash mini
      - can i change it to red: {says: [sold out|out of stock|not in stock|unavailable|not available]}
      - ok keep the blue
    basket: {SPLASH-BLUE: 1}

  # Changing, swapping and removing
  - turns:
      - add a black h200
      - sorry i meant white
      - thanks
    basket: {H200-WHITE: 1}
  - turns:
      - add 4 car chargers
      - hmm thats too many, just 2
      - show cart: {says: [28]}
    basket: {CAR: 2}
  - turns:
      - add a grey m20
      - swap it for the vertical mouse
      - great
    basket: {ERGO: 1}
  - turns:
      - add webcam
      - add microphone
      - take the webcam out
    basket: {MIC: 1}
  - turns:
      - Add the 10000mAh power bank please
      - On second thoughts, could I have the 20000 instead?
      - Brilliant, thank you
    basket: {BANK-20000MAH: 1}
  - turns:
      - add a 1m lightning cable
      - another one
      - and one more
    basket: {LIGHT-1M: 3}
  - turns:
      - add hub, tripod and car mount
      - remvoe the tripod
      - dont need the mount either
    basket: {HUB: 1}
  - turns:
      - add the boom 300
      - empty my basket
      - add wired earphones
    basket: {WIRED: 1}
  - turns:
      - add 5 64gb microsd cards
      - take 2 off
      - ok
    basket: {SD-64GB: 3}
  - turns:
      - add a black desk lamp
      - and a white one as well
      - remove the black one
    basket: {LAMP-WHITE: 1}
  - turns:
      - i take travel adapter
      - i take also tripod
      - sorry, adapter i no want anymore
    basket: {TRIPOD: 1}
  - turns:
      - add laptop stand
      - add the usb c hub
      - scratch that last one
    basket: {STAND: 1}
  - turns:
      - add a 30w wall charger
      - add a car mount
      - change the charger to 65w
    basket: {WALL-65W: 1, MOUNT: 1}
  - turns:
      - add the gx5
      - remove it
      - actually no put it back
    basket: {GX5: 1}
  - turns:
      - add the webcam and the slim keyboard
      - my colleague wants the same, so make it two of each
      - perfect
    basket: {CAM: 2, SLIM: 2}
  - turns:
      - add a webcam
      - changed my mind, i dont want it

  # Side questions
  - turns:
      - add the h200
      - wait whats your return policy: {says: [30]}
      - ok black
    basket: {H200-BLACK: 1}
  - turns:
      - add a laptop stand
      - how much is delivery: {says: [4.95]}
      - fine
    basket: {STAND: 1}
  - turns:
      - I want the portable ssd
      - Is there a warranty?: {says: [two|2]}
      - Good. 500GB please.
    basket: {SSD-500GB: 1}
  - turns:
      - what time do u close: {says: [17:30|5:30]}
      - k add a car mount
      - thx bye
    basket: {MOUNT: 1}
  - turns:
      - add a travel adapter
      - do you sell suitcases too: {only: []}
      - ah well, just the adapter then
    basket: {TRAVEL: 1}
  - turns:
      - show me the usb microphone
      - can i send it back if i dont like it: {says: [30]}
      - alright add it
    basket: {MIC: 1}
  - turns:
      - just looking at the party speaker, dont add it yet
      - I'll think about it

  # Checkout
  - turns:
      - add 2 tripods
      - how much do i owe: {says: [34]}
      - how do i pay
    basket: {TRIPOD: 2}
  - turns:
      - add the ergo mouse
      - checkout
      - oh wait add a 3m ethernet cable too
    basket: {ERGO: 1, ETH-3M: 1}
  - turns:
      - yo lemme get the gaming headset
      - and a white charging pad
      - aight ring me up
    basket: {GX5: 1, PAD-WHITE: 1}
  - turns:
      - Good afternoon
      - One brown leather wallet case, if you would
      - I should like to pay now, please
    basket: {WALLET-BROWN: 1}
  - turns:
      - add teh hub
      - whats in my baskte: {says: [Hub]}
      - chekout
    basket: {HUB: 1}
  - turns:
      - Hi! My son is off to college and I'm getting him a few bits
      - I'll take the slim bluetooth keyboard
      - and a blue wireless mouse to go with it
      - I think that's everything, where do I pay?
    basket: {SLIM: 1, M20-BLUE: 1}
  - turns:
      - add a couple of car mounts
      - is that the final price or is shipping extra: {says: [4.95]}
      - ok send me the link
    basket: {MOUNT: 2}
  - turns:
      - please one ssd t5
      - 500 gb is enough for me
      - how i can make the payment
    basket: {SSD-500GB: 1}
  - turns:
      - add the c90
      - im ready to check out
      - hang on, i need 2 of them
    basket: {CAM: 2}
  - turns:
      - medium grey desk mat x1
      - black led lamp x1
      - pay
    basket: {MAT-MEDIUM-GREY: 1, LAMP-BLACK: 1}
  - turns:
      - chuck a 2m lightning cable in the basket mate
      - and a 30 watt wall charger
      - what's the total: {says: [38]}
      - sorted, let's check out
    basket: {LIGHT-2M: 1, WALL-30W: 1}
