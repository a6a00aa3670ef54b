# Model-labelled.
catalogue: ../tuning/gadgets.json
facts:
  - We are open every day from 9:00 to 18:00.
  - Unopened goods can be returned within 28 days.
conversations:
  - turns:
      - My power bank came without anything to plug into it, so I'd like a 1 m black braided USB-C cable.
    basket: {USBC-1M-BLACK: 1}
  - turns:
      - add a large grey felt desk mat, my mechanical keyboard is so loud the neighbours can hear it
    basket: {MAT-LARGE-GREY: 1}
  - turns:
      - Looked at the Boom 300 party speaker for ages and decided it's overkill for a bathroom. I'm buying the Splash Mini.
      - blue
    basket: {SPLASH-BLUE: 1}
  - turns:
      - had all my wedding photos on a flash drive and it died
      - lesson learnt. one 1 TB portable ssd please
    basket: {SSD-1TB: 1}
  - turns:
      - Wireless charging pad was a present from my ex and he can keep it. 65W wall charger, please, just the one.
    basket: {WALL-65W: 1}
  - turns:
      - I use the 7-in-1 hub at the office and I am tired to carry it home every evening. Please add one more for me.
    basket: {HUB: 1}
  - turns:
      - the kids snapped my mini tripod playing swords, need to buy a new one
    basket: {TRIPOD: 1}
  - turns:
      - Placing the order for our two new starters. Anil needs a C90 webcam and Jo needs a slim bluetooth keyboard.
    basket: {CAM: 1, SLIM: 1}
  - turns:
      - Driving to Denver on Thursday, 14 hours, ugh. Let me get the dual port car charger and a 2 m lightning cable.
    basket: {CAR: 1, LIGHT-2M: 1}
  - turns:
      - finally treating myself, silver NC700 headphones please
      - chuck in a 128 GB microsd card as well
    basket: {NC700-SILVER: 1, SD-128GB: 1}
  - turns:
      - |-
        IT request, please add to cart:
        1) M20 mouse, grey, qty 4
        2) Slim bluetooth keyboard, qty 2
        3) Felt desk mat, large, green
    basket: {M20-GREY: 4, SLIM: 2, MAT-LARGE-GREEN: 1}
  - turns:
      - Cracked my screen 2 times in 2024, so add 3 screen protectors for the Pixel 9
    basket: {GLASS-PIXEL9: 3}
  - turns:
      - add 2 wired earphones plz 🎧
      - '*3 my bad'
    basket: {WIRED: 3}
  - turns:
      - need to buy a usb-c cable
      - braided one
      - 2m
      - black
    basket: {USBC-2M-BLACK: 1}
  - turns:
      - I'll go with the H200 headphones in white, mm, white gets dirty, black, and also a mini tripod
    basket: {H200-BLACK: 1, TRIPOD: 1}
  - turns:
      - right so one 256 gig micro SD card or actually two because there's the drone as well yeah add two
    basket: {SD-256GB: 2}
  - turns:
      - Would you mind adding the brown leather wallet case? No worries if it takes a while to arrive
    basket: {WALLET-BROWN: 1}
  - turns:
      - I'll buy the webcam and the USB-C hub
      - just found my old hub in a drawer so you can forget that one
    basket: {CAM: 1}
  - turns:
      - add a pair of 30W wall chargers for home and another pair for the office
    basket: {WALL-30W: 4}
  - turns:
      - One studio USB microphone please
      - my Visa's expired so I'll use the other card
      - throw in a 3m ethernet cable
    basket: {MIC: 1, ETH-3M: 1}
  - turns:
      - Do you have the NC700 in navy? I'll take it if you do, and black if you don't
    basket: {NC700-BLACK: 1}
  - turns:
      - if the usb-c hub is $45 or less, put one in my cart
    basket: {HUB: 1}
  - turns:
      - buying this -> "Volt GaN Wall Charger" 65W $39.00
    basket: {WALL-65W: 1}
  - turns:
      - 1m lightning cable please
      - and what if I went for three of them, what's the price then? not changing it yet
    basket: {LIGHT-1M: 1}
  - turns:
      - I thought about the Boom 300 and the Splash Mini, and the Boom is the one I want. Add it please
    basket: {BOOM: 1}
  - turns:
      - can I have the pink and the blue M20 mouse
    basket: {M20-PINK: 1, M20-BLUE: 1}
  - turns:
      - what's the returns window? also gonna need a 256gb microsd, add one
    basket: {SD-256GB: 1}
  - turns:
      - add a brown wallet case, a car mount and a travel adapter
      - remove the mount, make the wallet case black
    basket: {WALLET-BLACK: 1, TRAVEL: 1}
  - turns:
      - I'll have a gaming headset and a 1m HDMI cable
      - also a 3m ethernet cable
      - take both cables out please
    basket: {GX5: 1}
  - turns:
      - |-
        Hello,

        Our library is starting a local history podcast, and none of us is very technical, so your clear descriptions were a relief.

        We would like to order two Studio USB Microphones.

        With our thanks,
        Samuel Adeyemi
        Eastfield Library
    basket: {MIC: 2}
  - turns:
      - |-
        Dear Scoopsie,

        My son turns sixteen next week and has been dropping hints for months. Could you please add the K75 Mechanical Keyboard, US layout, in black?

        I really appreciate it.

        Best,
        Laura Chen
    basket: {K75-US-BLACK: 1}
