# Model-labelled.
shop: grill.json
facts:
  - We are open every night until 2:00.
  - All our meat is halal.
conversations:
  - turns:
      - large doner with garlic sauce
      - and hot sauce on it too mate
    order:
      items:
        - {product: Doner Kebab, quantity: 1, size: Large, options: [Garlic Sauce, Chilli Sauce]}
  - turns:
      - falafel wrap and small chips
      - can u upsize the chips to large
    order:
      items:
        - {product: Falafel Wrap, quantity: 1}
        - {product: Chips, quantity: 1, size: Large}
  - turns:
      - a small shish
      - is the meat halal?
      - sweet, make it 2
    order:
      items:
        - {product: Shish Kebab, quantity: 2, size: Small}
  - turns:
      - halloumi wrap with tahini and an ayran
      - no not halloumi, falafel
    order:
      items:
        - {product: Falafel Wrap, quantity: 1, options: [Tahini]}
        - {product: Ayran, quantity: 1}
  - turns:
      - mixed grill, houmous and 2 baklava
      - get rid of the second item
    order:
      items:
        - {product: Mixed Grill, quantity: 1}
        - {product: Baklava, quantity: 2}
  - turns:
      - 2 large fries
      - plus one more
    order:
      items:
        - {product: Chips, quantity: 3, size: Large}
  - turns:
      - a large donner and a falafel wrap
      - no cabbage on either of them
    order:
      items:
        - {product: Doner Kebab, quantity: 1, size: Large, without: [Red Cabbage]}
        - {product: Falafel Wrap, quantity: 1, without: [Red Cabbage]}
  - turns:
      - one mixed grill pls
      - nah dont worry about it
  - turns:
      - large shish with onions
      - whats the latest youre open
      - ok yes place it
    settles: true
    order:
      items:
        - {product: Shish Kebab, quantity: 1, size: Large, options: [Onions]}
  - turns:
      - a mint tea and a baklava
      - i'll have an ayran in place of the tea
      - and a small chips with vinegar
    order:
      items:
        - {product: Ayran, quantity: 1}
        - {product: Baklava, quantity: 1}
        - {product: Chips, quantity: 1, size: Small, options: [Vinegar]}
