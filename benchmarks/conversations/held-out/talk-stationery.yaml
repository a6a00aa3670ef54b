# Model-labelled.
catalogue: ../tuning/stationery.json
facts:
  - We are open every day from 9:00 to 18:00.
  - Unopened goods can be returned within 28 days.
conversations:
  - turns:
      - im left handed and fountain pens are a disaster for me. 3 kumo gel pens please, 0.5 mm black
    basket: {KUMO-GEL-PEN-0-5-MM-BLACK: 3}
  - turns:
      - I'd like the washi tape, for decorating the journal I got at Christmas
    basket: {CHECK-MATE-WASHI-TAPE: 1}
  - turns:
      - School supplies the scissors and erasers this year, thank goodness.
      - Just add a box of 36 No. 2 pencils.
    basket: {NO-2-PENCILS-36: 1}
  - turns:
      - My monitor is buried in sticky notes and my boss has had words, so I'm ordering a Make It Happen planner
      - the coral
    basket: {MAKE-IT-HAPPEN-PLANNER-CORAL: 1}
  - turns:
      - Two packs of blue Norden cartridges please. I spilt a whole bottle of Red Herring ink on the carpet and am no longer trusted.
    basket: {NORDEN-CARTRIDGES-BLUE: 2}
  - turns:
      - In calligraphy class the teacher let me to try her Kumo brush pen, it was so smooth. I would like to order two.
    basket: {KUMO-BRUSH-PEN: 2}
  - turns:
      - just filled the last page of my field & fable notebook, a5 dotted. same again please
    basket: {FIELD-FABLE-NOTEBOOK-A5-DOTTED: 1}
  - turns:
      - The twins are spending their pocket money. Oscar has chosen the colouring pencils and Ivy has chosen the Last Word bookmark, so we'll take those.
    basket: {OMALLEYS-COLOURING-PENCILS: 1, LAST-WORD-BOOKMARK: 1}
  - turns:
      - Working from home now and it's chaos. I'll take the desk organiser and a mint stapler
      - plus a memo pad
    basket: {3-IN-1-DESK-ORGANISER: 1, SMITH-DAUGHTERS-STAPLER-MINT: 1, WRITERS-BLOCK-MEMO-PAD: 1}
  - turns:
      - busy month in our family, 2 happy birthday cards and a get well soon card pls
    basket: {HAPPY-BIRTHDAY-CARD: 2, GET-WELL-SOON-CARD: 1}
  - turns:
      - |-
        supplies to order
        memo pad x4
        red herring ink x1
        pink sticky notes x3
    basket: {WRITERS-BLOCK-MEMO-PAD: 4, RED-HERRING-INK: 1, DONT-FORGET-STICKY-NOTES-PINK: 3}
  - turns:
      - I teach 28 kids in room 6 and would like to buy 3 sets of highlighters
    basket: {LOOK-HERE-HIGHLIGHTERS: 3}
  - turns:
      - 'omggg the one line a day journal :heart_eyes: i''ll take 2 plz'
    basket: {ONE-LINE-A-DAY-JOURNAL: 2}
  - turns:
      - pls add a *black* stapler + binder clips, thx m8 👍
    basket: {SMITH-DAUGHTERS-STAPLER-BLACK: 1, HOLD-EVERYTHING-BINDER-CLIPS: 1}
  - turns:
      - buying a notebook
      - field & fable
      - A4
      - lined
    basket: {FIELD-FABLE-NOTEBOOK-A4-LINED: 1}
  - turns:
      - I'll take the Norden 88 medium nib, well, my writing's tiny, so fine nib rather, just that
    basket: {NORDEN-88-FOUNTAIN-PEN-FINE: 1}
  - turns:
      - I see no reason not to get the desk organiser, pop it in the basket
    basket: {3-IN-1-DESK-ORGANISER: 1}
  - turns:
      - add 3 red 0.7mm gel pens and the same number of black 0.7mm ones
    basket: {KUMO-GEL-PEN-0-7-MM-RED: 3, KUMO-GEL-PEN-0-7-MM-BLACK: 3}
  - turns:
      - a get well soon card please
      - it's going straight to Ward 9 at St Mary's
      - and add a bookmark
    basket: {GET-WELL-SOON-CARD: 1, LAST-WORD-BOOKMARK: 1}
  - turns:
      - I want to order 2 desk calendars
      - The company is paying, purchase order 4471
    basket: {365-DESK-CALENDAR: 2}
  - turns:
      - I need an A4 Field & Fable notebook. Blank if you have it, but if that's gone add the lined
    basket: {FIELD-FABLE-NOTEBOOK-A4-LINED: 1}
  - turns:
      - add 5 × Kumo Gel Pen (0.38 mm / Blue)
    basket: {KUMO-GEL-PEN-0-38-MM-BLUE: 5}
  - turns:
      - I'll have a red herring ink. Tempted by the night owl lamp but that'll have to wait
    basket: {RED-HERRING-INK: 1}
  - turns:
      - not sure whether to get the planner or the desk calendar
      - the calendar, final answer. add it
    basket: {365-DESK-CALENDAR: 1}
  - turns:
      - the stapler and the planner please, in black for both
    basket: {SMITH-DAUGHTERS-STAPLER-BLACK: 1, MAKE-IT-HAPPEN-PLANNER-BLACK: 1}
  - turns:
      - I'd like the Big Ideas sketchbook, one in each size, A4 and A3
    basket: {BIG-IDEAS-SKETCHBOOK-A4: 1, BIG-IDEAS-SKETCHBOOK-A3: 1}
  - turns:
      - Do you ship abroad? Separately, please add 2 brush pens
    basket: {KUMO-BRUSH-PEN: 2}
  - turns:
      - ill take the highlighters. whats ur refund policy
    basket: {LOOK-HERE-HIGHLIGHTERS: 1}
  - turns:
      - get me 3 washi tapes, thank you cards, a bookmark and the scissors
      - scratch the scissors, and cut the washi tape down to 1
    basket: {CHECK-MATE-WASHI-TAPE: 1, THANK-YOU-CARDS: 1, LAST-WORD-BOOKMARK: 1}
  - turns:
      - Please add a mechanical pencil, a to do list pad and binder clips
      - Could I have two of the pencil and two of the pad instead of one?
    basket: {KUMO-500-MECHANICAL-PENCIL: 2, TO-DO-LIST-PAD: 2, HOLD-EVERYTHING-BINDER-CLIPS: 1}
  - turns:
      - |-
        Dear Sir/Madam,

        My goddaughter qualifies as a solicitor this month, and I want to give her something she will keep for life.

        Please would you order me one Norden 88 Fountain Pen with a fine nib.

        With sincere thanks,
        Hugh Pemberton
    basket: {NORDEN-88-FOUNTAIN-PEN-FINE: 1}
