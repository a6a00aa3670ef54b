# Model-labelled.
catalogue: stationery.json
facts:
  - We are open every day from 9:00 to 18:00.
  - Unopened goods can be returned within 28 days.
conversations:
  - turns:
      - I inherited my grandfather's Norden 88 fountain pen, and should like to buy an 80 ml bottle of Midnight Oil ink for it.
    basket: {MIDNIGHT-OIL-INK-80-ML: 1}
  - turns:
      - bought the planner in january, used it twice. just give me a to do list pad
    basket: {TO-DO-LIST-PAD: 1}
  - turns:
      - One A3 sketchbook please. My niece got colouring pencils from her gran and has started on the walls.
    basket: {BIG-IDEAS-SKETCHBOOK-A3: 1}
  - turns:
      - So many people sent me a get well soon card when I was in hospital
      - I'd like to order two packs of thank you cards
    basket: {THANK-YOU-CARDS: 2}
  - turns:
      - the stapler we have cant handle my thesis and im not paying for a bigger one, add the binder clips
    basket: {HOLD-EVERYTHING-BINDER-CLIPS: 1}
  - turns:
      - My aunt has kept the One Line a Day journal for four years and read me bits at Easter. Lovely. I'll take one for myself.
    basket: {ONE-LINE-A-DAY-JOURNAL: 1}
  - turns:
      - people keep nicking my old faithful ballpoint off the front desk
      - so i need to order 4 more
    basket: {OLD-FAITHFUL-BALLPOINT: 4}
  - turns:
      - Skipper dropped his Captain's Log overboard and it's his retirement on Friday, so the crew are buying him a new one. Add it please
    basket: {CAPTAINS-LOG: 1}
  - turns:
      - exams in 3 weeks, help. i'll get the highlighters and pink sticky notes
    basket: {LOOK-HERE-HIGHLIGHTERS: 1, DONT-FORGET-STICKY-NOTES-PINK: 1}
  - turns:
      - Hi there! Dad turns 70 this weekend. I'd like a happy birthday card, a Last Word bookmark and the Night Owl lamp.
    basket: {HAPPY-BIRTHDAY-CARD: 1, LAST-WORD-BOOKMARK: 1, NIGHT-OWL-LAMP: 1}
  - turns:
      - |-
        school list, add all pls
        1) A4 sketchbook
        2) highlighters
        3) erasers qty 2
        4) colouring pencils
    basket: {BIG-IDEAS-SKETCHBOOK-A4: 1, LOOK-HERE-HIGHLIGHTERS: 1, SALT-PEPPER-ERASERS: 2, OMALLEYS-COLOURING-PENCILS: 1}
  - turns:
      - |-
        Ordering for the team:
        Anna: teal planner
        Josh: black planner
        Mei: desk organiser
    basket: {MAKE-IT-HAPPEN-PLANNER-TEAL: 1, MAKE-IT-HAPPEN-PLANNER-BLACK: 1, 3-IN-1-DESK-ORGANISER: 1}
  - turns:
      - Gran is 90 on 3 June, please add a happy birthday card
    basket: {HAPPY-BIRTHDAY-CARD: 1}
  - turns:
      - I've got 60 dollars to spend and I'd like to buy the Norden 51 with the fine nib
    basket: {NORDEN-51-FOUNTAIN-PEN-FINE: 1}
  - turns:
      - add 3 washi tapes ✨
      - '*4'
    basket: {CHECK-MATE-WASHI-TAPE: 4}
  - turns:
      - can you add gel pens
      - the 0.5
      - blue
      - five please
    basket: {KUMO-GEL-PEN-0-5-MM-BLUE: 5}
  - turns:
      - right I want a field and fable notebook A5 lined, sorry not lined, dotted, and erm what else, a bookmark, that's it
    basket: {FIELD-FABLE-NOTEBOOK-A5-DOTTED: 1, LAST-WORD-BOOKMARK: 1}
  - turns:
      - No rush at all, but I'd like to order two packs of the thank you cards
    basket: {THANK-YOU-CARDS: 2}
  - turns:
      - There are four of us in the calligraphy class and we need two brush pens each, please add them
    basket: {KUMO-BRUSH-PEN: 8}
  - turns:
      - I'd like the mint stapler
      - I have a gift card I want to use at the end
      - add the scissors as well
    basket: {SMITH-DAUGHTERS-STAPLER-MINT: 1, SMITH-DAUGHTERS-SCISSORS: 1}
  - turns:
      - |-
        Could you add:
        • 3x to do list pad
        • 2x yellow sticky notes
        • 1x binder clips
    basket: {TO-DO-LIST-PAD: 3, DONT-FORGET-STICKY-NOTES-YELLOW: 2, HOLD-EVERYTHING-BINDER-CLIPS: 1}
  - turns:
      - My daughter starts year 7 on September 4th, I need to order 2 of the Kumo 500 mechanical pencils
    basket: {KUMO-500-MECHANICAL-PENCIL: 2}
  - turns:
      - YESSS the night owl lamp 🦉 i'm buying it
    basket: {NIGHT-OWL-LAMP: 1}
  - turns:
      - add some ink for me
      - midnight oil
      - 80ml bottle
    basket: {MIDNIGHT-OIL-INK-80-ML: 1}
  - turns:
      - I'll have a sketchbook
      - A3
      - and colouring pencils to go with it
    basket: {BIG-IDEAS-SKETCHBOOK-A3: 1, OMALLEYS-COLOURING-PENCILS: 1}
  - turns:
      - so that's norden cartridges in blue, I'll take four packs, hmm is that overkill, yeah, two packs
    basket: {NORDEN-CARTRIDGES-BLUE: 2}
  - turns:
      - Sorry, not to be a pain, but would you add the Old Faithful ballpoint to my order?
    basket: {OLD-FAITHFUL-BALLPOINT: 1}
  - turns:
      - I want to buy a Captain's Log for Kate, one for Omar and one for me
    basket: {CAPTAINS-LOG: 3}
  - turns:
      - Half a dozen birthday cards please
      - plus two more
    basket: {HAPPY-BIRTHDAY-CARD: 8}
  - turns:
      - Please add the coral planner. Billing address is different from shipping, I'll sort that when I pay
    basket: {MAKE-IT-HAPPEN-PLANNER-CORAL: 1}
  - turns:
      - get me the night owl lamp if it costs less than $50, otherwise just the desk organiser
    basket: {3-IN-1-DESK-ORGANISER: 1}
  - turns:
      - can you add "One Line a Day Journal" and "Last Word Bookmark"
    basket: {ONE-LINE-A-DAY-JOURNAL: 1, LAST-WORD-BOOKMARK: 1}
  - turns:
      - Not ordering anything yet, but is the Norden 88 available with a fine nib?
  - turns:
      - Is the Norden 51 or the Norden 88 better for a beginner?
      - I'll buy the 51 then, medium nib
    basket: {NORDEN-51-FOUNTAIN-PEN-MEDIUM: 1}
  - turns:
      - kumo gel pens in black, blue and red please, one of each, all 0.5
    basket: {KUMO-GEL-PEN-0-5-MM-BLACK: 1, KUMO-GEL-PEN-0-5-MM-BLUE: 1, KUMO-GEL-PEN-0-5-MM-RED: 1}
  - turns:
      - I'll have the washi tape and the to do list pad, 3 of each
    basket: {CHECK-MATE-WASHI-TAPE: 3, TO-DO-LIST-PAD: 3}
  - turns:
      - add a teal planner pls, btw do you take paypal
    basket: {MAKE-IT-HAPPEN-PLANNER-TEAL: 1}
  - turns:
      - Can I return things if they're unopened? I'd like 2 happy birthday cards as well.
    basket: {HAPPY-BIRTHDAY-CARD: 2}
  - turns:
      - I need the scissors, binder clips and a mint stapler
      - stapler in black instead, and no binder clips
    basket: {SMITH-DAUGHTERS-SCISSORS: 1, SMITH-DAUGHTERS-STAPLER-BLACK: 1}
  - turns:
      - one brush pen, one A4 sketchbook, highlighters and a desk calendar please
      - delete the highlighters and the calendar
    basket: {KUMO-BRUSH-PEN: 1, BIG-IDEAS-SKETCHBOOK-A4: 1}
  - turns:
      - |-
        Good morning,

        I hope you are well. We got married in June and are shamefully behind on writing to our guests.

        May I order four packs of your Thank You Cards?

        Much appreciated,
        Sophie and Ben Carter
    basket: {THANK-YOU-CARDS: 4}
  - turns:
      - Norden 51 with a broad nib if there's one left, and if there isn't I'll buy the medium
    basket: {NORDEN-51-FOUNTAIN-PEN-MEDIUM: 1}
  - turns:
      - Field & Fable Notebook - A5 / Dotted x 3 please
    basket: {FIELD-FABLE-NOTEBOOK-A5-DOTTED: 3}
  - turns:
      - please don't put anything in my cart, I'm only curious what two desk organisers would cost
  - turns:
      - old faithful ballpoint vs the kumo mechanical pencil, hmm. Going for the ballpoint, add one
    basket: {OLD-FAITHFUL-BALLPOINT: 1}
  - turns:
      - I'll take the pink and the yellow sticky notes
    basket: {DONT-FORGET-STICKY-NOTES-PINK: 1, DONT-FORGET-STICKY-NOTES-YELLOW: 1}
  - turns:
      - do you sell norden cartridges
      - black and blue, four of each please
    basket: {NORDEN-CARTRIDGES-BLACK: 4, NORDEN-CARTRIDGES-BLUE: 4}
  - turns:
      - One get well soon card please. How many days does delivery take?
    basket: {GET-WELL-SOON-CARD: 1}
  - turns:
      - are you open on saturdays, and could you add an 80ml midnight oil ink
    basket: {MIDNIGHT-OIL-INK-80-ML: 1}
  - turns:
      - add a coral planner, a memo pad and 2 bookmarks
      - just 1 bookmark, and remove the memo pad
    basket: {MAKE-IT-HAPPEN-PLANNER-CORAL: 1, LAST-WORD-BOOKMARK: 1}
  - turns:
      - I want the colouring pencils and an A4 sketchbook
      - erasers too
      - oh make the sketchbook A3 and double the erasers
    basket: {OMALLEYS-COLOURING-PENCILS: 1, BIG-IDEAS-SKETCHBOOK-A3: 1, SALT-PEPPER-ERASERS: 2}
  - turns:
      - |-
        Dear all,

        I lead a sailing group for teenagers, and last season every bit of paper we took aboard turned to pulp.

        We would like to buy six of the Captain's Log, please.

        Thank you, and all the best,
        Fiona MacLeod
        Harbour Youth Club
    basket: {CAPTAINS-LOG: 6}
  - turns:
      - |-
        to buy:
        [ ] highlighters
        [ ] yellow sticky notes x3
        [ ] binder clips
        please add all that
    basket: {LOOK-HERE-HIGHLIGHTERS: 1, DONT-FORGET-STICKY-NOTES-YELLOW: 3, HOLD-EVERYTHING-BINDER-CLIPS: 1}
  - turns:
      - My Norden 51 has run dry, so one 80ml bottle of Midnight Oil ink please
    basket: {MIDNIGHT-OIL-INK-80-ML: 1}
  - turns:
      - My grandad carried an Old Faithful ballpoint for his whole working life and I've always wanted my own. Put one in my basket please.
    basket: {OLD-FAITHFUL-BALLPOINT: 1}
  - turns:
      - Dad is 70 on June 9th, can I get a happy birthday card
    basket: {HAPPY-BIRTHDAY-CARD: 1}
  - turns:
      - add an A5 lined Field & Fable notebook, no sorry dotted not lined
    basket: {FIELD-FABLE-NOTEBOOK-A5-DOTTED: 1}
  - turns:
      - Can I have the scissors, a mint stapler and 2 washi tapes
      - scrap the stapler and bump the tape up to 5
    basket: {SMITH-DAUGHTERS-SCISSORS: 1, CHECK-MATE-WASHI-TAPE: 5}
  - turns:
      - 2 packs of thank you cards please. Is there parking near the shop, by the way?
    basket: {THANK-YOU-CARDS: 2}
  - turns:
      - hii can i get gel pens
      - 0.5 black
      - 4 of them pls ✍️
    basket: {KUMO-GEL-PEN-0-5-MM-BLACK: 4}
  - turns:
      - I'll take two each of the brush pen and the mechanical pencil
    basket: {KUMO-BRUSH-PEN: 2, KUMO-500-MECHANICAL-PENCIL: 2}
  - turns:
      - I'd like the Night Owl lamp and a bookmark
      - on second thoughts I can live without the lamp
    basket: {LAST-WORD-BOOKMARK: 1}
  - turns:
      - It's for a colleague's leaving do so wrapping would be lovely if you do it. I want the coral planner.
    basket: {MAKE-IT-HAPPEN-PLANNER-CORAL: 1}
  - turns:
      - need a sketchbook 4 art class
      - a3
      - oh n the colouring pencils 🎨
      - thats it ty
    basket: {BIG-IDEAS-SKETCHBOOK-A3: 1, OMALLEYS-COLOURING-PENCILS: 1}
  - turns:
      - Me and my sister each want a One Line a Day journal, please add them
    basket: {ONE-LINE-A-DAY-JOURNAL: 2}
  - turns:
      - a get well soon card and the desk organiser please
      - someone at work has already sorted the card so that can go back on the shelf
    basket: {3-IN-1-DESK-ORGANISER: 1}
  - turns:
      - |-
        School list, please put it all in the basket
        No. 2 pencils, box of 12
        Erasers: 2
        Colouring pencils: 1
    basket: {NO-2-PENCILS-12: 1, SALT-PEPPER-ERASERS: 2, OMALLEYS-COLOURING-PENCILS: 1}
  - turns:
      - I want a brush pen for writing in the thank you cards I bought last week
    basket: {KUMO-BRUSH-PEN: 1}
  - turns:
      - I took a Captain's Log on a sailing trip, dropped it overboard and could still read every word. I'd like two more.
    basket: {CAPTAINS-LOG: 2}
  - turns:
      - I teach year 4 and have 28 in the class, please add 3 sets of highlighters
    basket: {LOOK-HERE-HIGHLIGHTERS: 3}
  - turns:
      - I'll go for the Norden 88, no, the Norden 51, with a fine nib
    basket: {NORDEN-51-FOUNTAIN-PEN-FINE: 1}
  - turns:
      - add a to do list pad, a desk calendar and pink sticky notes
      - I'd like 3 of the to do list pad, and no calendar
    basket: {TO-DO-LIST-PAD: 3, DONT-FORGET-STICKY-NOTES-PINK: 1}
  - turns:
      - One bottle of Red Herring ink please, and no rush on the postage as I'm away all week
    basket: {RED-HERRING-INK: 1}
  - turns:
      - hey gimme a planner pls
      - teal 1
      - + washi tape ✨
    basket: {MAKE-IT-HAPPEN-PLANNER-TEAL: 1, CHECK-MATE-WASHI-TAPE: 1}
  - turns:
      - Gel pens please, 2 blue and 1 red, all 0.7
    basket: {KUMO-GEL-PEN-0-7-MM-BLUE: 2, KUMO-GEL-PEN-0-7-MM-RED: 1}
  - turns:
      - I need a black stapler and the binder clips
      - never mind about the stapler, mine's just turned up behind the printer
    basket: {HOLD-EVERYTHING-BINDER-CLIPS: 1}
  - turns:
      - Here's what everyone in the studio is ordering. Ola needs an A4 sketchbook, Pete's after a mechanical pencil and I want the scissors.
    basket: {BIG-IDEAS-SKETCHBOOK-A4: 1, KUMO-500-MECHANICAL-PENCIL: 1, SMITH-DAUGHTERS-SCISSORS: 1}
  - turns:
      - the twins turn 18 on 11/10 so I'll need 2 birthday cards
    basket: {HAPPY-BIRTHDAY-CARD: 2}
  - turns:
      - 4 packs of blue Norden cartridges (correction, black) please
    basket: {NORDEN-CARTRIDGES-BLACK: 4}
  - turns:
      - Could I buy a bookmark, a memo pad and an A4 lined notebook
      - Make the notebook A5 instead and take away the memo pad
    basket: {LAST-WORD-BOOKMARK: 1, FIELD-FABLE-NOTEBOOK-A5-LINED: 1}
