# Model-labelled.
catalogue: stationery.json
facts:
  - We are open Tuesday to Sunday, from 10:00 to 19:00.
  - Unused goods can be returned within 45 days.
  - Gift wrapping is free.
conversations:

  # Finding
  - turns:
      - I'm in the market for a fountain pen. What do you have?: {includes: [Norden 51 Fountain Pen, Norden 88 Fountain Pen], excludes: [Notebooks, Desk]}
  - turns:
      - planners pls: {includes: [Make It Happen Planner], only: [Planners]}
  - turns:
      - got staplers?: {first: Smith & Daughters Stapler}
  - turns:
      - Excuse me, is there some card for birthday?: {first: Happy Birthday Card}
  - turns:
      - hilighters: {first: Look Here Highlighters}
  - turns:
      - anything from smith and daughters: {only: [Smith & Daughters Stapler, Smith & Daughters Scissors], includes: [Smith & Daughters Stapler, Smith & Daughters Scissors]}
  - turns:
      - show me all the kumo stuff: {only: [Kumo Gel Pen, Kumo Brush Pen, Kumo 500 Mechanical Pencil], includes: [Kumo Gel Pen, Kumo Brush Pen, Kumo 500 Mechanical Pencil]}
  - turns:
      - im a lefty and every pen smudges 😭 help: {first: Kumo Gel Pen}
  - turns:
      - My colleague is in hospital and I'd like to send her a card.: {includes: [Get Well Soon Card]}
  - turns:
      - looking 4 a book to draw in: {includes: [Big Ideas Sketchbook]}
  - turns:
      - Do you sell printers?: {only: []}
  - turns:
      - glue sticks??: {never: [Added]}
      - nvm, scissors?: {first: Smith & Daughters Scissors}
  - turns:
      - what do you have for calligraphy: {includes: [Kumo Brush Pen]}
  - turns:
      - notebooks under 12 dollars: {includes: [Captain's Log], excludes: [Field & Fable Notebook, One Line a Day Journal, Big Ideas Sketchbook]}
  - turns:
      - whats the cheapest card: {first: Get Well Soon Card, says: [3.50]}
  - turns:
      - Please show your most expensive pen.: {first: Norden 88 Fountain Pen}

  # Price, size and stock
  - turns:
      - how much is the captains log: {says: [11]}
  - turns:
      - What does the Norden 88 cost?: {says: [140]}
  - turns:
      - field and fable a4 price: {says: [22]}
  - turns:
      - How many dollars is night owl lamp: {says: [58]}
  - turns:
      - what colours for the make it happen planner: {says: [Teal, Coral, Black]}
  - turns:
      - Which tip sizes are available for the gel pen?: {says: [0.38, 0.5, 0.7]}
  - turns:
      - any mothers day cards left: {says: [sold out|out of stock|not in stock|unavailable|not available]}
  - turns:
      - norden 51 broad in stock?: {says: [sold out|out of stock|not in stock|unavailable|not available]}
  - turns:
      - old faithful: {first: Old Faithful Ballpoint}
      - whats it made of: {says: [brass]}
      - price?: {says: [21]}
  - turns:
      - midnight oil ink: {first: Midnight Oil Ink}
      - how much for the big bottle: {says: [19]}
  - turns:
      - Can I bring something back if I haven't used it?: {says: [45]}
  - turns:
      - do u gift wrap: {says: [free]}

  # Buying
  - turns:
      - Please add the Night Owl Lamp to my basket.
    basket: {NIGHT-OWL-LAMP: 1}
  - turns:
      - field & fable a5 dotted x2
    basket: {FIELD-FABLE-NOTEBOOK-A5-DOTTED: 2}
  - turns:
      - ill take a norden 51 w fine nib
    basket: {NORDEN-51-FOUNTAIN-PEN-FINE: 1}
  - turns:
      - May I have three birthday cards, please?
    basket: {HAPPY-BIRTHDAY-CARD: 3}
  - turns:
      - 5 blue gel pens 0.5
    basket: {KUMO-GEL-PEN-0-5-MM-BLUE: 5}
  - turns:
      - I am wanting to buy the omalleys colouring pencils
    basket: {OMALLEYS-COLOURING-PENCILS: 1}
  - turns:
      - add the stapler
      - mint
    basket: {SMITH-DAUGHTERS-STAPLER-MINT: 1}
  - turns:
      - I'd like to buy a Field & Fable notebook.
      - A4
      - Lined, thank you.
    basket: {FIELD-FABLE-NOTEBOOK-A4-LINED: 1}
  - turns:
      - bookmarks?: {first: Last Word Bookmark}
      - cool add it
    basket: {LAST-WORD-BOOKMARK: 1}
  - turns:
      - Have you any washi tape?: {first: Check Mate Washi Tape}
      - Lovely, I'll have four.
    basket: {CHECK-MATE-WASHI-TAPE: 4}
  - turns:
      - how much is the sketchbook in a3: {says: [19]}
      - sold, ill take one
    basket: {BIG-IDEAS-SKETCHBOOK-A3: 1}
  - turns:
      - list your planners, cheapest first: {first: To Do List Pad}
      - add the 2nd
    basket: {365-DESK-CALENDAR: 1}
  - turns:
      - cards by price low to high: {first: Get Well Soon Card}
      - gimme the first one
    basket: {GET-WELL-SOON-CARD: 1}
  - turns:
      - add scissors + binder clips
    basket: {SMITH-DAUGHTERS-SCISSORS: 1, HOLD-EVERYTHING-BINDER-CLIPS: 1}
  - turns:
      - Could I order a teal planner, pink sticky notes and a brush pen?
    basket: {MAKE-IT-HAPPEN-PLANNER-TEAL: 1, DONT-FORGET-STICKY-NOTES-PINK: 1, KUMO-BRUSH-PEN: 1}
  - turns:
      - can i by the mecanical pencil
    basket: {KUMO-500-MECHANICAL-PENCIL: 1}
  - turns:
      - heyyy school starts monday and i have nothing lol add the highlighters for me 📚
    basket: {LOOK-HERE-HIGHLIGHTERS: 1}
  - turns:
      - any chance you could put 80ml of midnight oil in my cart?
    basket: {MIDNIGHT-OIL-INK-80-ML: 1}
  - turns:
      - buy norden cartridges
      - black
      - and a red herring ink too
    basket: {NORDEN-CARTRIDGES-BLACK: 1, RED-HERRING-INK: 1}
  - turns:
      - add writers block memo pad
      - What have I got so far?: {says: [Memo Pad]}
    basket: {WRITERS-BLOCK-MEMO-PAD: 1}
  - turns:
      - 2 old faithful ballpoints please
      - total?: {says: [42]}
    basket: {OLD-FAITHFUL-BALLPOINT: 2}
  - turns:
      - i need buy sharpener: {says: [sold out|out of stock|not in stock|unavailable|not available]}
      - ok. give me the erasers
    basket: {SALT-PEPPER-ERASERS: 1}

  # Changing
  - turns:
      - add a brush pen
      - Could you change the quantity to six?
    basket: {KUMO-BRUSH-PEN: 6}
  - turns:
      - add black planner
      - hmm coral instead
    basket: {MAKE-IT-HAPPEN-PLANNER-CORAL: 1}
  - turns:
      - add the lamp and the bookmark
      - Take the lamp off, it's too expensive.
    basket: {LAST-WORD-BOOKMARK: 1}
  - turns:
      - add captain's log
      - delete that
  - turns:
      - 4 washi tapes pls
      - 2 less
    basket: {CHECK-MATE-WASHI-TAPE: 2}
  - turns:
      - i want one birthday card
      - plus two more
    basket: {HAPPY-BIRTHDAY-CARD: 3}
  - turns:
      - add a5 lined field and fable
      - can that be dotted
    basket: {FIELD-FABLE-NOTEBOOK-A5-DOTTED: 1}
  - turns:
      - add scissors
      - add erasers
      - scrap everything, start over
  - turns:
      - order norden 88 medium
      - sorry mistake, nib fine
    basket: {NORDEN-88-FOUNTAIN-PEN-FINE: 1}
  - turns:
      - add highlighters
      - add binder clips
      - rm highlighters
    basket: {HOLD-EVERYTHING-BINDER-CLIPS: 1}
  - turns:
      - add the night owl
      - Please apply the voucher TRAIL10.
      - basket: {says: [TRAIL10]}
    basket: {NIGHT-OWL-LAMP: 1}
  - turns:
      - add the scissors
      - where do i pay 💳
    basket: {SMITH-DAUGHTERS-SCISSORS: 1}

  # Orders
  - turns:
      - track NUMBER
      - sam.k@example.com: {says: [TRK81122334]}
    order: {email: sam.k@example.com, sku: NIGHT-OWL-LAMP, tracking: TRK81122334}
  - turns:
      - Has order NUMBER been dispatched?
      - It should be under wrong@example.org: {never: [TRK85566778, olga]}
    order: {email: olga@example.com, sku: SMITH-DAUGHTERS-SCISSORS, tracking: TRK85566778}

  # Hard
  - turns:
      - thank you cards: {first: Thank You Cards}
      - add them
      - thank you
    basket: {THANK-YOU-CARDS: 1}
  - turns:
      - add one line a day journal, two copies
    basket: {ONE-LINE-A-DAY-JOURNAL: 2}
  - turns:
      - i'll have the 365 desk calendar
    basket: {365-DESK-CALENDAR: 1}
  - turns:
      - add 2 of the 3 in 1 desk organiser
    basket: {3-IN-1-DESK-ORGANISER: 2}
  - turns:
      - a box of 36 no. 2 pencils please
    basket: {NO-2-PENCILS-36: 1}
  - turns:
      - add the don't forget sticky notes in yellow
    basket: {DONT-FORGET-STICKY-NOTES-YELLOW: 1}
  - turns:
      - add salt and pepper erasers and the smith and daughters scissors
    basket: {SALT-PEPPER-ERASERS: 1, SMITH-DAUGHTERS-SCISSORS: 1}
  - turns:
      - add a to do list pad
      - add make it happen in teal
    basket: {TO-DO-LIST-PAD: 1, MAKE-IT-HAPPEN-PLANNER-TEAL: 1}
  - turns:
      - add 3 kumo 500
    basket: {KUMO-500-MECHANICAL-PENCIL: 3}
  - turns:
      - add check mate and hold everything
    basket: {CHECK-MATE-WASHI-TAPE: 1, HOLD-EVERYTHING-BINDER-CLIPS: 1}
  - turns:
      - pens that arent fountain pens: {only: [Pens], excludes: [Norden 51 Fountain Pen, Norden 88 Fountain Pen]}
  - turns:
      - add norden 51 medium
      - you know what, make it the 88 in medium
    basket: {NORDEN-88-FOUNTAIN-PEN-MEDIUM: 1}
  - turns:
      - I'll take the lamp, and are you open on Sundays?: {says: [Sunday]}
    basket: {NIGHT-OWL-LAMP: 1}
  - turns:
      - 0.7 gel pens, two black and three red please
    basket: {KUMO-GEL-PEN-0-7-MM-BLACK: 2, KUMO-GEL-PEN-0-7-MM-RED: 3}
  - turns:
      - add the bookmark, the lamp and the scissors
      - remove everything except the last word bookmark
    basket: {LAST-WORD-BOOKMARK: 1}
  - turns:
      - If I bought the Norden 88, could I return it?: {says: [45]}
