# Model-labelled.
catalogue: ../tuning/homeware.json
facts:
  - We are open every day from 9:00 to 18:00.
  - Unopened goods can be returned within 28 days.
conversations:
  - turns:
      - The linen duvet cover arrived last week and it's gorgeous. Now I'd like to order a double fitted sheet.
    basket: {SHEET-DOUBLE: 1}
  - turns:
      - bath bombs bring me out in a rash so its just 2 honey goat milk soap bars for me please
    basket: {SOAP-HONEY: 2}
  - turns:
      - Add a non-slip bath mat please. Dad slipped on Monday and took the shower curtain down with him, though luckily both survived.
      - slate grey
    basket: {MAT-SLATE-GREY: 1}
  - turns:
      - Her other grandma is already giving the baby sleeping bag
      - so I will buy the Moonbeam night light
    basket: {LIGHT: 1}
  - turns:
      - Stayed at a B&B that had your Sunday Robe and I basically lived in it all weekend. I need to order one, large, midnight blue.
    basket: {ROBE-LARGE-MIDNIGHT-BLUE: 1}
  - turns:
      - husband put the large olive wood chopping board in the dishwasher and it split. ill take another, hes paying
    basket: {BOARD-LARGE: 1}
  - turns:
      - Daycare uses the silicone bibs and he comes home spotless.
      - I'll take three of them in mint
    basket: {BIB-MINT: 3}
  - turns:
      - My sister lent me her wool throw, the moss one, and now she wants it back, the cheek. So I'm buying my own, same colour please.
    basket: {THROW-MOSS: 1}
  - turns:
      - cosy night in planned, can i have a small sandalwood candle and the 12 pack of beeswax tealights
    basket: {CANDLE-SANDALWOOD-SMALL: 1, TEALIGHTS-12-PACK: 1}
  - turns:
      - We got the keys today! I'd like the coir doormat, a seagrass hamper and two ochre hand towels.
    basket: {DOORMAT: 1, HAMPER: 1, HAND-TOWEL-OCHRE: 2}
  - turns:
      - |-
        For the new flat I want to order
        • double duvet cover, oatmeal
        • double fitted sheet x2
        • soft memory foam pillow x2
    basket: {DUVET-DOUBLE-OATMEAL: 1, SHEET-DOUBLE: 2, PILLOW-SOFT: 2}
  - turns:
      - My mother is 84 and has had 2 falls since 2023. Please add one white non-slip bath mat
    basket: {MAT-WHITE: 1}
  - turns:
      - treat urself day 🛁💅 ADD THE 8 PACK OF BATH BOMBS
    basket: {BOMBS-8-PACK: 1}
  - turns:
      - I'll take a baby sleeping bag
      - 6-18 months
      - the stars print
    basket: {SLEEPBAG-6-18-MONTHS-STARS: 1}
  - turns:
      - let me have six of the black stoneware mugs, hang on, will six fit in the cupboard, no, four
    basket: {MUG-BLACK: 4}
  - turns:
      - Add a eucalyptus diffuser and a moss wool throw
      - The throw's a bit more than I can stretch to, maybe another time
    basket: {DIFFUSER-EUCALYPTUS: 1}
  - turns:
      - I want to order a small vanilla bean candle for each of my four bridesmaids and one for me
    basket: {CANDLE-VANILLA-BEAN-SMALL: 5}
  - turns:
      - 2 honey soap bars please
      - you know what, triple it
    basket: {SOAP-HONEY: 6}
  - turns:
      - Please add the cross-back apron
      - wrap it if you can, it's for my brother's birthday
    basket: {APRON: 1}
  - turns:
      - I'll have a 12 pack of water wipes, and I'm hoping to pay with Apple Pay. One mint bib too
    basket: {WIPES-12-PACK: 1, BIB-MINT: 1}
  - turns:
      - two silicone bibs please, peach if they're in stock and lilac otherwise
    basket: {BIB-LILAC: 2}
  - turns:
      - pls add SnugBug 2.5 Tog Baby Sleeping Bag - 6-18 Months / Woodland
    basket: {SLEEPBAG-6-18-MONTHS-WOODLAND: 1}
  - turns:
      - |-
        I'd like to order these
        Hello Sunshine Coir Doormat — $20.00
        Seagrass Laundry Hamper — $44.00
    basket: {DOORMAT: 1, HAMPER: 1}
  - turns:
      - We move house in May and I'll probably want the king oatmeal duvet cover then. Only browsing today
  - turns:
      - Don't add the wool throw yet, I'm still thinking. Do add a 24 pack of tealights though
    basket: {TEALIGHTS-24-PACK: 1}
  - turns:
      - would you get the bath bombs or the epsom salts for sore legs?
      - salts then, I'll buy one
    basket: {SALTS: 1}
  - turns:
      - mustard or emerald for the cushion cover, they're both lovely. Emerald I think. Yes, add the emerald
    basket: {CUSHION-EMERALD-GREEN: 1}
  - turns:
      - I'd like the wild fig, sandalwood and vanilla bean candles, all small
    basket: {CANDLE-WILD-FIG-SMALL: 1, CANDLE-SANDALWOOD-SMALL: 1, CANDLE-VANILLA-BEAN-SMALL: 1}
  - turns:
      - one king fitted sheet please, and do you deliver at weekends?
    basket: {SHEET-KING: 1}
  - turns:
      - add 2 black mugs, a small chopping board and an apron
      - 4 mugs rather than 2, and the large board rather than the small
    basket: {MUG-BLACK: 4, BOARD-LARGE: 1, APRON: 1}
  - turns:
      - |-
        Dear team,

        We have finally finished redoing our guest bathroom, a mere eight months later than planned.

        To complete it, I would like to buy two of the Turkish cotton bath towels in sage green and one lemon verbena hand wash.

        Thanks for all your help,
        Beatrice Young
    basket: {TOWEL-SAGE-GREEN: 2, WASH-LEMON-VERBENA: 1}
