# Model-labelled.
shop: chip-shop.json
facts:
  - We are open Monday to Saturday from 11:30 to 21:30, and closed on Sundays.
  - We fry in rapeseed oil. Our batter contains wheat.
  - Orders are ready in about 15 minutes.
  - Cod and haddock cost £7 for a small and £9 for a large.
conversations:
  - turns:
      - large cod and a small chips please
      - can you make the chips large too
    order:
      items:
        - {product: Cod, quantity: 1, size: Large}
        - {product: Chips, quantity: 1, size: Large}
  - turns:
      - 2 battered sausages and a large chips
      - salt and vinegar on the chips
    order:
      items:
        - {product: Battered Sausage, quantity: 2}
        - {product: Chips, quantity: 1, size: Large, options: [Salt, Vinegar]}
  - turns:
      - Hello, I'd like one large haddock and mushy peas
      - What oil do you fry in?
    order:
      items:
        - {product: Haddock, quantity: 1, size: Large}
        - {product: Mushy Peas, quantity: 1}
  - turns:
      - a small cod
      - haddock not cod sorry
    order:
      items:
        - {product: Haddock, quantity: 1, size: Small}
  - turns:
      - scampi and a lemonade
      - scrap the lemonade
    order:
      items:
        - {product: Scampi, quantity: 1}
  - turns:
      - 3 fishcakes
      - make that 4, my brothers coming
    order:
      items:
        - {product: Fishcake, quantity: 4}
  - turns:
      - large chips with curry sauce
      - gravy rather than curry sauce
    order:
      items:
        - {product: Chips, quantity: 1, size: Large, options: [Gravy]}
  - turns:
      - a steak pie and small chips
      - how long will it be?
      - ok add a ginger beer
    order:
      items:
        - {product: Steak Pie, quantity: 1}
        - {product: Chips, quantity: 1, size: Small}
        - {product: Ginger Beer, quantity: 1}
  - turns:
      - two large cod, two small chips and a pickled egg
      - take the last one off
    order:
      items:
        - {product: Cod, quantity: 2, size: Large}
        - {product: Chips, quantity: 2, size: Small}
  - turns:
      - one scampi with tartare sauce
      - and a large chips
      - no salt on those
    order:
      items:
        - {product: Scampi, quantity: 1, options: [Tartare Sauce]}
        - {product: Chips, quantity: 1, size: Large, without: [Salt]}
  - turns:
      - small haddock pls
      - is the batter gluten free
    order:
      items:
        - {product: Haddock, quantity: 1, size: Small}
  - turns:
      - could i get a battered sausage and onion rings
      - swap the onion rings for mushy peas
    order:
      items:
        - {product: Battered Sausage, quantity: 1}
        - {product: Mushy Peas, quantity: 1}
  - turns:
      - 2 steak pies
      - what drinks have you got
      - 2 lemonades
    order:
      items:
        - {product: Steak Pie, quantity: 2}
        - {product: Lemonade, quantity: 2}
  - turns:
      - large cod with lemon
      - Sorry, forget it, we're going to eat out instead
  - turns:
      - a fishcake and a ginger beer
      - one more fishcake
    order:
      items:
        - {product: Fishcake, quantity: 2}
        - {product: Ginger Beer, quantity: 1}
  - turns:
      - evening, 2 large chips and a scampi
      - we only need 1 chips actualy
    order:
      items:
        - {product: Chips, quantity: 1, size: Large}
        - {product: Scampi, quantity: 1}
  - turns:
      - a large haddock
      - are you open sundays?
      - make it a small one
    order:
      items:
        - {product: Haddock, quantity: 1, size: Small}
  - turns:
      - small chips with cheese
      - how much is the cod
      - ill have a small cod as well
    order:
      items:
        - {product: Chips, quantity: 1, size: Small, options: [Cheese]}
        - {product: Cod, quantity: 1, size: Small}
  - turns:
      - onion rings, a steak pie and a lemonade
      - gravy on the pie please
      - and i dont need the drink
    order:
      items:
        - {product: Onion Rings, quantity: 1}
        - {product: Steak Pie, quantity: 1, options: [Gravy]}
