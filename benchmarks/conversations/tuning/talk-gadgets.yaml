# Model-labelled.
catalogue: gadgets.json
facts:
  - We are open every day from 8:00 to 18:00.
  - Unopened goods can be returned within 28 days.
conversations:
  - turns:
      - My Nomad power bank came without a lead so can I buy a 1m black braided USB-C cable
    basket: {USBC-1M-BLACK: 1}
  - turns:
      - left my sport earbuds on the train AGAIN. im done with expensive stuff, just give me the wired earphones
    basket: {WIRED: 1}
  - turns:
      - I'd like the ergo vertical mouse. I've used an M20 wireless mouse for two years and my wrist is killing me.
    basket: {ERGO: 1}
  - turns:
      - The webcam I got from you is great, but people say I sound like I'm underwater
      - Add the studio USB microphone please
    basket: {MIC: 1}
  - turns:
      - Add a screen protector for Pixel 9, I've already got the clear case on it, and a mini tripod too
    basket: {GLASS-PIXEL9: 1, TRIPOD: 1}
  - turns:
      - I want to order a USB flash drive. IT guy recomended the portable SSD but it's only for few documents
      - 32gb
    basket: {FLASH-32GB: 1}
  - turns:
      - Borrowed my brother's world travel adapter in Japan and it was a lifesaver. I want to buy two of my own.
    basket: {TRAVEL: 2}
  - turns:
      - there's an aluminium laptop stand on my desk at work and my neck's never been better, so add one for home
    basket: {STAND: 1}
  - turns:
      - Christmas order! Jake wants the Raptor gaming headset and Ellie wants the blue Splash mini speaker. I'll take both.
    basket: {GX5: 1, SPLASH-BLUE: 1}
  - turns:
      - just moved in and the wifi doesnt reach the back bedroom, ill buy a 10m ethernet cable
    basket: {ETH-10M: 1}
  - turns:
      - need a 3m hdmi cable to hook up the soundbar my dad gave me. add it
    basket: {HDMI-3M: 1}
  - turns:
      - Everyone in the office complained about my mechanical keyboard, so I'm ordering the slim bluetooth keyboard before they throw me out.
    basket: {SLIM: 1}
  - turns:
      - I'll buy the Aria H200 in white. I did look at the NC700 but that's more than my weekly food shop.
    basket: {H200-WHITE: 1}
  - turns:
      - My wireless charging pad is so slow it's a joke
      - get me the Volt wall charger
      - 65w
    basket: {WALL-65W: 1}
  - turns:
      - One dual port car charger please, phone sits in the magnetic car mount all day running maps and dies by lunch
    basket: {CAR: 1}
  - turns:
      - Please add a large green felt desk mat. It'll go under the LED desk lamp and laptop stand I picked up at a yard sale.
    basket: {MAT-LARGE-GREEN: 1}
  - turns:
      - rabbit chewed through my 2m lightning cable. need 2 of them this time, add to basket
    basket: {LIGHT-2M: 2}
  - turns:
      - They had the Boom 300 party speaker at my cousin's wedding and it filled the entire barn
      - Go on then, I'll buy it
    basket: {BOOM: 1}
  - turns:
      - I am buying for my two students. Ana needs M20 mouse in pink, and Luis needs the same in blue.
    basket: {M20-PINK: 1, M20-BLUE: 1}
  - turns:
      - Going on safari next month and I'll be taking thousands of photos, so two 256GB microSD cards please
    basket: {SD-256GB: 2}
  - turns:
      - Switched phones so my drawer full of lightning cables is useless now. Add two 2m black USB-C cables
    basket: {USBC-2M-BLACK: 2}
  - turns:
      - I want to buy the 7-in-1 hub, there's nowhere left to plug in my webcam and microphone
    basket: {HUB: 1}
  - turns:
      - lost my whole thesis when a flash drive died
      - never again. 1TB portable ssd please
    basket: {SSD-1TB: 1}
  - turns:
      - Can I get the brown leather wallet case? The clear phone case I had went yellow in a month.
    basket: {WALLET-BROWN: 1}
  - turns:
      - My Aria NC700 headphones are wonderful on planes but too sweaty for running. I would like to order the Pulse sport earbuds.
      - Green
    basket: {BUDS-GREEN: 1}
  - turns:
      - one 20000mah power bank, my girlfriend is packing the travel adapter so thats handled, and a black splash mini speaker
    basket: {BANK-20000MAH: 1, SPLASH-BLACK: 1}
  - turns:
      - The tempered glass screen protector saved my iPhone 16 when I dropped it on the patio. It's cracked now so I'll take another two.
    basket: {GLASS-IPHONE16: 2}
  - turns:
      - my uber driver had that magnetic car mount and it didnt budge once
      - add one for me
    basket: {MOUNT: 1}
  - turns:
      - Two new starters on Monday. Sam is getting the K75 keyboard, UK layout in black, and Noor is getting the slim bluetooth keyboard. Please add them.
    basket: {K75-UK-BLACK: 1, SLIM: 1}
  - turns:
      - My eyes aren't what they were and I do the crossword every night. I'll have the LED desk lamp in white, thank you
    basket: {LAMP-WHITE: 1}
  - turns:
      - The webcam I got from you in March is great but everyone says I sound like I'm underwater. Add the studio USB microphone.
    basket: {MIC: 1}
  - turns:
      - 3m hdmi cable please its to go between the telly and my soundbar
    basket: {HDMI-3M: 1}
  - turns:
      - I want to order the ergo vertical mouse, since the M20 wireless mouse work gave me is wrecking my wrist, and I type all day
    basket: {ERGO: 1}
  - turns:
      - lost my sport earbuds at the gym. third pair. never again
      - ill buy the wired earphones
    basket: {WIRED: 1}
  - turns:
      - My son has the Raptor gaming headset so he's sorted. For my daughter I need to buy the Aria H200 headphones
      - White
    basket: {H200-WHITE: 1}
  - turns:
      - Left my world travel adapter in a hotel wall in Lisbon, and we fly again Friday. Put two in the basket so I have a spare.
    basket: {TRAVEL: 2}
  - turns:
      - my physio recomended the aluminium laptop stand and she's usually right so i'll take it
    basket: {STAND: 1}
  - turns:
      - Rode with a buddy who has your magnetic car mount. Didn't budge once, even on gravel.
      - Yeah, I want to buy one.
    basket: {MOUNT: 1}
  - turns:
      - New phone day! Clear case for the Pixel 9 and a Pixel 9 screen protector please, before I drop it
    basket: {CASE-PIXEL9: 1, GLASS-PIXEL9: 1}
  - turns:
      - off to uni next week, can i get a 20000 mAh power bank, a white desk lamp and a 32 GB flash drive
    basket: {BANK-20000MAH: 1, LAMP-WHITE: 1, FLASH-32GB: 1}
  - turns:
      - |-
        need to buy for the new starters
        • C90 webcam (2)
        • laptop stand (3)
        • USB-C hub (1)
    basket: {CAM: 2, STAND: 3, HUB: 1}
  - turns:
      - I'll take 2 clear cases for the iPhone 16, finally upgrading from my 2019 phone
    basket: {CASE-IPHONE16: 2}
  - turns:
      - 'yo lemme get the *green* pulse earbuds :fire: :fire:'
    basket: {BUDS-GREEN: 1}
  - turns:
      - i'd like to buy a microsd card
      - 128gb
      - 3 of those
    basket: {SD-128GB: 3}
  - turns:
      - add two no three of the ethernet cables the uh the 10 metre ones
    basket: {ETH-10M: 3}
  - turns:
      - so I was going to get the M20 mouse but honestly my wrist is bad so just give me the ergo vertical mouse
    basket: {ERGO: 1}
  - turns:
      - If it's not too much trouble, could you put a 65W wall charger in my basket?
    basket: {WALL-65W: 1}
  - turns:
      - add the mini tripod and the studio microphone
      - hmm the microphone will have to wait until payday
    basket: {TRIPOD: 1}
  - turns:
      - Put 2 of the 32GB flash drives in my cart
      - actually double that
    basket: {FLASH-32GB: 4}
  - turns:
      - I want to buy the Boom 300 speaker
      - it's going to Flat 4, 27 Mill Road, buzzer's broken
      - and one world travel adapter too
    basket: {BOOM: 1, TRAVEL: 1}
  - turns:
      - |-
        pls order
        1. HDMI cable 3m x2
        2. Lightning cable 1m x4
        3. Dual port car charger x1
    basket: {HDMI-3M: 2, LIGHT-1M: 4, CAR: 1}
  - turns:
      - my nephew is turning 14, want to buy him the Raptor GX5, budget is 80
    basket: {GX5: 1}
  - turns:
      - need the 20000mah power bank rn 🔋 add 2 cart thxxx
    basket: {BANK-20000MAH: 1}
  - turns:
      - I want the K75 keyboard
      - UK layout
      - white
      - just the one
    basket: {K75-UK-WHITE: 1}
  - turns:
      - okay I'll buy the portable SSD, 500 gigs should do, although with all the videos, no, go with the 1 terabyte
    basket: {SSD-1TB: 1}
  - turns:
      - get me a white desk lamp and a laptop stand oh wait I've already got a stand so only the lamp
    basket: {LAMP-WHITE: 1}
  - turns:
      - No more putting it off, I'm buying the NC700 headphones in silver
    basket: {NC700-SILVER: 1}
  - turns:
      - A black wireless charging pad and a magnetic car mount please
      - I doubt I'd ever use the mount, let's leave that one
    basket: {PAD-BLACK: 1}
  - turns:
      - Five of us are flying out and everyone needs their own world travel adapter, add those please
    basket: {TRAVEL: 5}
  - turns:
      - put the blue splash mini speaker in my basket, it's a Secret Santa thing so no name on the parcel
      - going to pay with PayPal
    basket: {SPLASH-BLUE: 1}
  - turns:
      - 2tb portable ssd if it's in stock, if not ill take the 1tb
    basket: {SSD-1TB: 1}
  - turns:
      - I'll buy the C90 webcam as long as it's no more than $50
  - turns:
      - add SKU K75-UK-WHITE
    basket: {K75-UK-WHITE: 1}
  - turns:
      - Add a mini tripod. I'm also thinking about the studio mic but not buying that today
    basket: {TRIPOD: 1}
  - turns:
      - torn between the M20 mouse and the ergo vertical
      - my wrist has been bad lately, let's do the ergo
    basket: {ERGO: 1}
  - turns:
      - need a Halo charging pad and an LED desk lamp, white for both
    basket: {PAD-WHITE: 1, LAMP-WHITE: 1}
  - turns:
      - do you ship to Canada? also add a world travel adapter to my cart
    basket: {TRAVEL: 1}
  - turns:
      - a 65W wall charger, a 3m hdmi cable and a laptop stand please
      - change the charger to the 30W and lose the stand
    basket: {WALL-30W: 1, HDMI-3M: 1}
  - turns:
      - add wired earphones
      - add a magnetic car mount
      - add a 64gb microsd card
      - make it 2 earphones and 3 of the memory cards
    basket: {WIRED: 2, MOUNT: 1, SD-64GB: 3}
  - turns:
      - |-
        Good afternoon,

        I have a long flight coming up in March and I never manage to sleep on planes.

        I would like to purchase one pair of the Aria NC700 Headphones in silver, please.

        With thanks,
        Priya Raman
    basket: {NC700-SILVER: 1}
  - turns:
      - |-
        Hi there,

        Two new colleagues are joining us on Monday and I have been asked to get their desks ready. Please add two 7-in-1 USB-C Hubs and two Slim Bluetooth Keyboards to our order.

        Thanks very much,
        Daniel Okafor
        Office Manager
    basket: {HUB: 2, SLIM: 2}
  - turns:
      - add the splash mini speaker in red if you have it, else blue
    basket: {SPLASH-BLUE: 1}
  - turns:
      - If the 20000 mAh power bank is under $40 I'll take that one, otherwise the 10000
    basket: {BANK-10000MAH: 1}
  - turns:
      - I want to buy Braided USB-C Cable - 2 m / Black
    basket: {USBC-2M-BLACK: 1}
  - turns:
      - how much is the gaming headset
      - ok. I'd probably get one around christmas, not now though
  - turns:
      - Which is better for running, the Pulse earbuds or the H200 headphones?
      - earbuds it is, add a green pair
    basket: {BUDS-GREEN: 1}
  - turns:
      - clear case and a screen protector please, both for the Pixel 9
    basket: {CASE-PIXEL9: 1, GLASS-PIXEL9: 1}
  - turns:
      - I'll take a 10m ethernet cable. Do you guys have a physical store?
    basket: {ETH-10M: 1}
  - turns:
      - put a webcam, a studio microphone, a mini tripod and a black desk lamp in my cart
      - I don't need the mic or the tripod after all
    basket: {CAM: 1, LAMP-BLACK: 1}
  - turns:
      - 2 32gb flash drives, a grey M20 mouse and a car charger please
      - bump the flash drives to 5 and get rid of the car charger
    basket: {FLASH-32GB: 5, M20-GREY: 1}
  - turns:
      - |-
        Dear Customer Service,

        My old computer is making worrying noises, and my grandson tells me I ought to keep a copy of my photographs somewhere safe.

        I wish to order one T5 Portable SSD in the 500 GB size.

        Thank you for your patience.

        Yours sincerely,
        George Hammond
    basket: {SSD-500GB: 1}
  - turns:
      - |-
        Hey folks,

        Hope your week is going well! I've just gone fully remote and I'm finally sorting out the spare room.

        Could I get an Aluminium Laptop Stand and a large green Felt Desk Mat?

        Cheers, and thanks,
        Nina
    basket: {STAND: 1, MAT-LARGE-GREEN: 1}
  - turns:
      - |-
        I need:
        • 65W wall charger
        • 2 x 1m black USB-C cable
        • travel adapter
    basket: {WALL-65W: 1, USBC-1M-BLACK: 2, TRAVEL: 1}
  - turns:
      - My M20 mouse is making my wrist ache. Please add the ergo vertical mouse
    basket: {ERGO: 1}
  - turns:
      - Borrowed a colleague's C90 webcam for an interview last week and the picture was so much better than mine. I'll buy one.
    basket: {CAM: 1}
  - turns:
      - my son is 13 and starts at a new school on Sept 4, I need 2 of the 32gb flash drives for him
    basket: {FLASH-32GB: 2}
  - turns:
      - Clear case for iPhone 15 please, oops I mean iPhone 16
    basket: {CASE-IPHONE16: 1}
  - turns:
      - add the laptop stand, the usb-c hub and a white desk lamp
      - lose the hub, and I want 2 of the stands
    basket: {STAND: 2, LAMP-WHITE: 1}
  - turns:
      - I'd like the Boom 300 speaker. If I'm out can the courier leave it with a neighbour?
    basket: {BOOM: 1}
  - turns:
      - sup
      - need a power bank asap 🔋
      - 20000 one
      - thx
    basket: {BANK-20000MAH: 1}
  - turns:
      - a clear case and a screen protector, both for the pixel 9 please
    basket: {CASE-PIXEL9: 1, GLASS-PIXEL9: 1}
  - turns:
      - I'll get the mini tripod and the studio mic
      - turns out my brother is giving me his mic so I won't be needing yours
    basket: {TRIPOD: 1}
  - turns:
      - Wired earphones for my three kids please, one pair each
    basket: {WIRED: 3}
  - turns:
      - add the GX5 headset
      - and a 3m hdmi cable
      - ah just found an hdmi in the drawer, forget I asked for that
    basket: {GX5: 1}
  - turns:
      - |-
        can you add

        microSD 128gb (2)
        ethernet cable 10m (1)
        car charger (1)

        thanks
    basket: {SD-128GB: 2, ETH-10M: 1, CAR: 1}
  - turns:
      - Already have the K75 keyboard and love it, now I want a large grey desk mat to go under it
    basket: {MAT-LARGE-GREY: 1}
  - turns:
      - |-
        New starter kit, please add:
        Laptop stand, qty 2
        Ergo vertical mouse, qty 2
        K75 keyboard UK black, qty 1
    basket: {STAND: 2, ERGO: 2, K75-UK-BLACK: 1}
  - turns:
      - I need a 1m HDMI cable to hook up my soundbar
    basket: {HDMI-1M: 1}
  - turns:
      - Left my Pulse Sport earbuds on the train this morning, gutted. I'll have to buy them again, green please
    basket: {BUDS-GREEN: 1}
  - turns:
      - Flying out on the 19th for 3 weeks, 4 of us going. Add 2 travel adapters
    basket: {TRAVEL: 2}
  - turns:
      - I want the 500GB portable SSD, hmm no, make it the 1TB
    basket: {SSD-1TB: 1}
  - turns:
      - a car mount, a car charger and a 2m lightning cable please
      - get rid of the mount and also the cable
    basket: {CAR: 1}
  - turns:
      - Add the silver NC700 headphones please. Can I get a VAT invoice for my company?
    basket: {NC700-SILVER: 1}
  - turns:
      - yo
      - tryna buy the splash mini
      - blue 💙
      - 2 of those btw
    basket: {SPLASH-BLUE: 2}
  - turns:
      - I'll have the H200 headphones, the wireless charging pad and the desk lamp, all in white
    basket: {H200-WHITE: 1, PAD-WHITE: 1, LAMP-WHITE: 1}
  - turns:
      - webcam and usb-c hub please
      - IT have just said they'll supply a webcam, so I don't have to buy that
    basket: {HUB: 1}
  - turns:
      - three 64gb microsd cards please, sorry two, I counted wrong
    basket: {SD-64GB: 2}
  - turns:
      - Add a pink M20 mouse, the slim bluetooth keyboard and a 30W wall charger
      - Switch the mouse to grey, and the charger to 65W
    basket: {M20-GREY: 1, SLIM: 1, WALL-65W: 1}
  - turns:
      - 'buying this as a birthday surprise for my boyfriend so plain packaging please: one brown leather wallet case'
    basket: {WALLET-BROWN: 1}
  - turns:
      - cracked my screen protector lol 😭
      - need a new 1
      - iphone 15
    basket: {GLASS-IPHONE15: 1}
