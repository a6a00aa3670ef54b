# Model-labelled.
catalogue: homeware.json
facts:
  - We are open every day from 8:00 to 18:00.
  - Unopened goods can be returned within 28 days.
conversations:
  - turns:
      - I'd like two mustard velvet cushion covers to go with the moss wool throw on our sofa.
    basket: {CUSHION-MUSTARD-YELLOW: 2}
  - turns:
      - Landlord has banned candles, ugh. Add a eucalyptus reed diffuser
    basket: {DIFFUSER-EUCALYPTUS: 1}
  - turns:
      - My niece was given about twenty muslin swaddles at her baby shower, and three bibs
      - so I'll buy her the giraffe teether instead
    basket: {TEETHER: 1}
  - turns:
      - one silver silk pillowcase please its for the memory foam pillow i bought in june
    basket: {PILLOWCASE-SILVER: 1}
  - turns:
      - Can I order the Epsom salts? Bath bombs bring me out in a rash, found that out the hard way.
    basket: {SALTS: 1}
  - turns:
      - We stayed at a B&B that had your Sunday Robe and my husband practically lived in it. Please add one in large, midnight blue.
    basket: {ROBE-LARGE-MIDNIGHT-BLUE: 1}
  - turns:
      - I have one teal speckled mug and everybody fights over it
      - three more of those please
    basket: {MUG-TEAL: 3}
  - turns:
      - The cat knocked the ribbed glass vase off the mantel. It was my roommate's, so I have to buy another one, please add it
    basket: {VASE: 1}
  - turns:
      - Hiya, finally doing up the bathroom after nine years! Two charcoal bath towels and the striped shower curtain please
    basket: {TOWEL-CHARCOAL: 2, SHOWER-CURTAIN: 1}
  - turns:
      - my son he is moving to university next week, i want to buy fitted sheet for him
      - single
    basket: {SHEET-SINGLE: 1}
  - turns:
      - We've had the linen duvet cover a year and it just gets softer. Today I'd like to buy a king fitted sheet.
    basket: {SHEET-KING: 1}
  - turns:
      - add the moonbeam night light, the white noise machine did absolutely nothing for her
    basket: {LIGHT: 1}
  - turns:
      - I nearly got Dad the weighted blanket but he overheats. He's getting the herringbone wool throw, please add it
      - dove grey
    basket: {THROW-DOVE-GREY: 1}
  - turns:
      - Two bottles of rosemary hand wash please. The kids leave the soap bar in a puddle and it turns to mush.
    basket: {WASH-ROSEMARY: 2}
  - turns:
      - my brother is buying them the chopping board as housewarming gift
      - from me it will be the coir doormat, i order one
    basket: {DOORMAT: 1}
  - turns:
      - Someone had the sandalwood soy candle burning at yoga and I had to ask where it was from. I'd like to buy it in the large size
    basket: {CANDLE-SANDALWOOD-LARGE: 1}
  - turns:
      - nursery uses your silicone bibs and he comes home spotless, ill take 2 in mint
    basket: {BIB-MINT: 2}
  - turns:
      - My wife would like the cross-back apron and her mother would like the pillow mist.
      - That's the order, just add those
    basket: {APRON: 1, MIST: 1}
  - turns:
      - Twins due in March, send help. 2 of the 12 pack water wipes please
    basket: {WIPES-12-PACK: 2}
  - turns:
      - Teenagers. Clothes all over the floor, every single day. I'll buy a seagrass laundry hamper and live in hope
    basket: {HAMPER: 1}
  - turns:
      - Mum slipped reaching for her bath towel last week and gave us all a fright. I'd like to order the non-slip bath mat in white.
    basket: {MAT-WHITE: 1}
  - turns:
      - 24 pack of beeswax tealights please, theyre going round the glass vase in the middle of the table
    basket: {TEALIGHTS-24-PACK: 1}
  - turns:
      - She wriggles out of her swaddles every night now
      - Time to buy the baby sleeping bag
      - 0-6 months, woodland
    basket: {SLEEPBAG-0-6-MONTHS-WOODLAND: 1}
  - turns:
      - I tried the pillow mist, I tried a silk pillowcase, still awake at 3am. Add the 7kg weighted blanket.
    basket: {WEIGHTED-7-KG: 1}
  - turns:
      - I want to buy 8 pack of bath bombs for my sister. Last year I gifted to her the Sunday robe and she was so happy
    basket: {BOMBS-8-PACK: 1}
  - turns:
      - My son put the large olive wood chopping board through the dishwasher and it split. I'd like to order a replacement.
    basket: {BOARD-LARGE: 1}
  - turns:
      - the lavender goat milk soap is the only thing that doesnt set off my eczema
      - stocking up, add 6
    basket: {SOAP-LAVENDER: 6}
  - turns:
      - I sleep on a firm memory foam pillow and my partner likes the soft one. We'll take one of each for the cottage.
    basket: {PILLOW-FIRM: 1, PILLOW-SOFT: 1}
  - turns:
      - In-laws arrive Friday and the spare room's a disgrace! Could I get a double linen duvet cover in terracotta
    basket: {DUVET-DOUBLE-TERRACOTTA: 1}
  - turns:
      - got my first paycheck today so im treating myself, a peony reed diffuser and 2 ochre hand towels
    basket: {DIFFUSER-PEONY: 1, HAND-TOWEL-OCHRE: 2}
  - turns:
      - Could I order two mustard yellow velvet cushion covers? They're to go with the wool throw we've had on the sofa for years.
    basket: {CUSHION-MUSTARD-YELLOW: 2}
  - turns:
      - landlord has banned candles so ill have the eucalyptus reed diffuser
    basket: {DIFFUSER-EUCALYPTUS: 1}
  - turns:
      - At the baby shower she got about a million muslin swaddles and two night lights.
      - Nobody thought of a teether though, so add the giraffe teether please
    basket: {TEETHER: 1}
  - turns:
      - I tried a weighted blanket once and felt buried alive. One pillow mist please, let's see if that does it
    basket: {MIST: 1}
  - turns:
      - The dog has eaten most of our Hello Sunshine doormat. We did love it, so I'll have another please.
    basket: {DOORMAT: 1}
  - turns:
      - my hairdresser swears by the silk pillowcase, says it changed her life. ok im convinced ill buy one
      - champagne
    basket: {PILLOWCASE-CHAMPAGNE: 1}
  - turns:
      - Ordering for my housemates. Priya wants the cross-back apron, Tom wants the laundry hamper, and mine's a teal stoneware mug.
    basket: {APRON: 1, HAMPER: 1, MUG-TEAL: 1}
  - turns:
      - I broke my mother-in-law's Oslo glass vase while she is in vacation. I must buy the same before she return, one piece please
    basket: {VASE: 1}
  - turns:
      - Ran my first half marathon yesterday and can't do stairs. Epsom salts and the 4 pack of bath bombs, please!
    basket: {SALTS: 1, BOMBS-4-PACK: 1}
  - turns:
      - we've got guests coming, add 2 ivory bath towels
      - oh and a rosemary hand wash, trying to look like grown ups
    basket: {TOWEL-IVORY: 2, WASH-ROSEMARY: 1}
  - turns:
      - |-
        Can I order the following
        2x ivory bath towel
        2x ochre hand towel
        1x shower curtain
    basket: {TOWEL-IVORY: 2, HAND-TOWEL-OCHRE: 2, SHOWER-CURTAIN: 1}
  - turns:
      - Just moved into number 48 and we've got 10 people coming Saturday. Add a doormat and 4 teal mugs
    basket: {DOORMAT: 1, MUG-TEAL: 4}
  - turns:
      - sooo tired 😴 gimme 2 pillow mists plz n ty
    basket: {MIST: 2}
  - turns:
      - want to order the sunday robe
      - for my dad
      - large
      - midnight blue
    basket: {ROBE-LARGE-MIDNIGHT-BLUE: 1}
  - turns:
      - I'll take the wool throw in rust, hmm, no, that'll clash with the sofa, dove grey, and the glass vase
    basket: {THROW-DOVE-GREY: 1, VASE: 1}
  - turns:
      - I don't suppose you could add a large olive wood chopping board for me?
    basket: {BOARD-LARGE: 1}
  - turns:
      - add a lilac silicone bib for each of the twins, plus one spare
    basket: {BIB-LILAC: 3}
  - turns:
      - I'll get a silver silk pillowcase for myself
      - and the same for Priya
    basket: {PILLOWCASE-SILVER: 2}
  - turns:
      - One giraffe teether and the moonbeam night light please
      - They're for a baby shower, is gift wrapping free?
    basket: {TEETHER: 1, LIGHT: 1}
  - turns:
      - Add 3 lavender soap bars. I won't be home in the mornings so the courier can leave them by the doormat
    basket: {SOAP-LAVENDER: 3}
  - turns:
      - |-
        Christmas shopping, add these please
        Mum: peony reed diffuser
        Dad: apron
        Aunt Jo: epsom salts x2
    basket: {DIFFUSER-PEONY: 1, APRON: 1, SALTS: 2}
  - turns:
      - Baby number 2 is due on 14 March! I'd like one 4 pack of the muslin swaddles
    basket: {SWADDLES-4-PACK: 1}
  - turns:
      - 'I''ll take 2 velvet cushion covers in *emerald green* :green_heart: sooo pretty'
    basket: {CUSHION-EMERALD-GREEN: 2}
  - turns:
      - I'd like to get a soy candle
      - sandalwood
      - the large
    basket: {CANDLE-SANDALWOOD-LARGE: 1}
  - turns:
      - can you add a fitted sheet, double, sorry what am I saying we've got a king now, king size, and a firm memory foam pillow
    basket: {SHEET-KING: 1, PILLOW-FIRM: 1}
  - turns:
      - It wouldn't hurt to have a laundry hamper, so add one please
    basket: {HAMPER: 1}
  - turns:
      - We have 3 guest rooms and I want 2 charcoal bath towels per room. Please put them in the basket
    basket: {TOWEL-CHARCOAL: 6}
  - turns:
      - add 4 rosemary hand wash
      - hmm, make it half that
    basket: {WASH-ROSEMARY: 2}
  - turns:
      - I'm buying the 7kg weighted blanket
      - Delivery is to 5 Orchard Close, second door on the left
    basket: {WEIGHTED-7-KG: 1}
  - turns:
      - a ribbed glass vase please
      - it's a wedding gift so the card should say love from Ed
      - also a 24 pack of tealights
    basket: {VASE: 1, TEALIGHTS-24-PACK: 1}
  - turns:
      - If the bath towel is available in dusty rose I'll have two. Otherwise two in ivory.
    basket: {TOWEL-IVORY: 2}
  - turns:
      - 'I''d like this: Oslo Ribbed Glass Vase $22.00'
    basket: {VASE: 1}
  - turns:
      - 3 × Kiln & Co. Speckled Stoneware Mug (Teal)
    basket: {MUG-TEAL: 3}
  - turns:
      - tell me about the weighted blanket
      - I like the 7kg but don't add it yet, I need to ask my partner
  - turns:
      - I'll take a pillow mist now, and maybe a silk pillowcase after payday
    basket: {MIST: 1}
  - turns:
      - I was going back and forth between the moss and the rust wool throw, but I'll take the rust
    basket: {THROW-RUST: 1}
  - turns:
      - peony or eucalyptus for the reed diffuser, hmm
      - eucalyptus. add one please
    basket: {DIFFUSER-EUCALYPTUS: 1}
  - turns:
      - olive wood chopping boards, a small and a large please
    basket: {BOARD-SMALL: 1, BOARD-LARGE: 1}
  - turns:
      - I want to buy the coir doormat. What time do you close today?
    basket: {DOORMAT: 1}
  - turns:
      - add an apron, a laundry hamper and 2 lavender soap bars
      - remove the apron, and I need 5 of the soaps
    basket: {HAMPER: 1, SOAP-LAVENDER: 5}
  - turns:
      - |-
        Dear Sir or Madam,

        My niece had her first baby on Tuesday and the whole family is thrilled.

        I should be grateful if you would send me one Gigi the Giraffe Teether and a 4 pack of the muslin swaddles.

        Thank you kindly.

        Yours faithfully,
        Margaret Ellis
    basket: {TEETHER: 1, SWADDLES-4-PACK: 1}
  - turns:
      - I'd like a large wild fig candle. If that's out of stock, make it a large sandalwood
    basket: {CANDLE-SANDALWOOD-LARGE: 1}
  - turns:
      - |-
        Stonewashed French Linen Duvet Cover - Double / Terracotta
        add this to my basket pls
    basket: {DUVET-DOUBLE-TERRACOTTA: 1}
  - turns:
      - two of the "Deep Soak Epsom Salts" ($10.00) please
    basket: {SALTS: 2}
  - turns:
      - Just pricing things up for now. Say I took four navy cushion covers, what's the total?
  - turns:
      - add the night light
      - suppose I made it two, would shipping be free? just asking, leave it at one
    basket: {LIGHT: 1}
  - turns:
      - Soft or firm for the memory foam pillow... I sleep on my side so firm. I'll order one.
    basket: {PILLOW-FIRM: 1}
  - turns:
      - It's between the vase and the apron for my sister's birthday
      - she never cooks, who am I kidding. add the vase
    basket: {VASE: 1}
  - turns:
      - a bath towel and a hand towel please, ivory for the two of them
    basket: {TOWEL-IVORY: 1, HAND-TOWEL-IVORY: 1}
  - turns:
      - Quick question, do you gift wrap? Either way I'll take a champagne silk pillowcase
    basket: {PILLOWCASE-CHAMPAGNE: 1}
  - turns:
      - I'd like a shower curtain, a white bath mat and a rosemary hand wash
      - Make the mat slate grey and take the curtain off
    basket: {MAT-SLATE-GREY: 1, WASH-ROSEMARY: 1}
  - turns:
      - |-
        Good evening,

        My wife has been borrowing my dressing gown for three winters, and I think it is time she had one of her own.

        Would you be so kind as to add The Sunday Robe, size small, in midnight blue to my order?

        Gratefully,
        Peter Lindqvist
    basket: {ROBE-SMALL-MIDNIGHT-BLUE: 1}
  - turns:
      - |-
        Hello, I would like the following
        Charcoal bath towel - 2
        Ochre hand towel - 2
        Shower curtain - 1
    basket: {TOWEL-CHARCOAL: 2, HAND-TOWEL-OCHRE: 2, SHOWER-CURTAIN: 1}
  - turns:
      - I'd like a champagne silk pillowcase for the memory foam pillow I got from you
    basket: {PILLOWCASE-CHAMPAGNE: 1}
  - turns:
      - The cat knocked our Oslo vase off the shelf last night, glass everywhere. Need to order another one
    basket: {VASE: 1}
  - turns:
      - Baby no. 2 is due on 18 March! Please add one 4 pack of the muslin swaddles
    basket: {SWADDLES-4-PACK: 1}
  - turns:
      - could I have the wool throw in moss, or rather dove grey, moss won't go with the sofa
    basket: {THROW-DOVE-GREY: 1}
  - turns:
      - I want a teal mug, an apron and a small chopping board
      - make the board a large and the mug black
    basket: {MUG-BLACK: 1, APRON: 1, BOARD-LARGE: 1}
  - turns:
      - Please add a peony reed diffuser. I'll be paying with my husband's card if that's ok
    basket: {DIFFUSER-PEONY: 1}
  - turns:
      - omg ok
      - i need the pillow mist 😴
      - 2 of em actually
      - + epsom salts plz
    basket: {MIST: 2, SALTS: 1}
  - turns:
      - a bath towel and a hand towel please, ivory for both
    basket: {TOWEL-IVORY: 1, HAND-TOWEL-IVORY: 1}
  - turns:
      - Add the laundry hamper and the doormat
      - I've just measured and the hamper won't fit, so I'll pass on it
    basket: {DOORMAT: 1}
  - turns:
      - 'Doing the family order: Mum wants a lavender soap bar, my sister would like the 8 pack of bath bombs, and the giraffe teether is for my nephew'
    basket: {SOAP-LAVENDER: 1, BOMBS-8-PACK: 1, TEETHER: 1}
  - turns:
      - we moved into number 27 about 6 weeks ago and the sofa is still bare. I'll take 4 mustard cushion covers
    basket: {CUSHION-MUSTARD-YELLOW: 4}
  - turns:
      - I need a double fitted sheet - scratch that, king - and a night light
    basket: {SHEET-KING: 1, LIGHT: 1}
  - turns:
      - 2 rosemary hand wash, a white bath mat and a 12 pack of tealights please
      - only 1 hand wash, and delete the mat
    basket: {WASH-ROSEMARY: 1, TEALIGHTS-12-PACK: 1}
  - turns:
      - |-
        For the guest room I'd like to order:
        1 x double duvet cover (oatmeal)
        1 x double fitted sheet
        2 x memory foam pillow (soft)
    basket: {DUVET-DOUBLE-OATMEAL: 1, SHEET-DOUBLE: 1, PILLOW-SOFT: 2}
  - turns:
      - We can't have candles in the new flat so I'll take the eucalyptus reed diffuser
    basket: {DIFFUSER-EUCALYPTUS: 1}
  - turns:
      - I slept under a friend's weighted blanket at the weekend and didn't wake up once. Sold! Add the 7kg one for me
    basket: {WEIGHTED-7-KG: 1}
  - turns:
      - my granddaughter is 8 months old and has 2 teeth coming, I'd like 3 of the lilac bibs
    basket: {BIB-LILAC: 3}
  - turns:
      - A large sandalwood candle please, er, vanilla bean I mean, still large
    basket: {CANDLE-VANILLA-BEAN-LARGE: 1}
  - turns:
      - I'll take a vase, a doormat and 2 navy cushion covers
      - doormat out please, and cushion covers up to 4
    basket: {VASE: 1, CUSHION-NAVY-BLUE: 4}
  - turns:
      - I'd like to buy the Sunday robe, large, midnight blue. What's your returns policy?
    basket: {ROBE-LARGE-MIDNIGHT-BLUE: 1}
  - turns:
      - hey need baby wipes 👶
      - 12 pk
      - also the giraffe teether thx
    basket: {WIPES-12-PACK: 1, TEETHER: 1}
  - turns:
      - Please add the goat milk soap, three of each, honey and lavender
    basket: {SOAP-HONEY: 3, SOAP-LAVENDER: 3}
  - turns:
      - can I get the rust wool throw and the pillow mist
      - I've talked myself out of the throw, sorry
    basket: {MIST: 1}
  - turns:
      - I want to get my four bridesmaids a blush pink silk pillowcase each
    basket: {PILLOWCASE-BLUSH-PINK: 4}
  - turns:
      - one apron please
      - and a large olive wood board
      - apparently Gran already owns an apron, so let's not do that one
    basket: {BOARD-LARGE: 1}
  - turns:
      - |-
        adding a few bits pls
        - epsom salts
        - face cloths, 6 pack
        - unscented hand wash, 2 bottles
        - slate grey bath mat
    basket: {SALTS: 1, CLOTHS-6-PACK: 1, WASH-UNSCENTED: 2, MAT-SLATE-GREY: 1}
  - turns:
      - Two ivory hand towels please, to match the bath towels we already have
    basket: {HAND-TOWEL-IVORY: 2}
