# Model-labelled.
shop: bubble-tea.json
facts:
  - We are open every day from 12:00 to 22:00.
  - A medium drink costs $5 and a large one $6. Toppings are 75 cents each.
  - Our tapioca pearls are gluten free.
  - We take cash and cards.
conversations:
  - turns:
      - large taro milk tea with tapioca pearls
      - make it a medium
    order:
      items:
        - {product: Taro Milk Tea, quantity: 1, size: Medium, options: [Tapioca Pearls]}
  - turns:
      - hiii can i get a medium matcha latte
      - oh with oat milk pls
    order:
      items:
        - {product: Matcha Latte, quantity: 1, size: Medium, options: [Oat Milk]}
  - turns:
      - 2 large thai teas
      - actually 3
    order:
      items:
        - {product: Thai Tea, quantity: 3, size: Large}
  - turns:
      - one medium peach oolong with lychee jelly
      - what time do you shut
    order:
      items:
        - {product: Peach Oolong, quantity: 1, size: Medium, options: [Lychee Jelly]}
  - turns:
      - a large classic milk tea with boba
      - can i do pudding instead of boba
    order:
      items:
        - {product: Classic Milk Tea, quantity: 1, size: Large, options: [Egg Pudding]}
  - turns:
      - medium passion fruit tea and a large taro
      - drop the taro
    order:
      items:
        - {product: Passion Fruit Tea, quantity: 1, size: Medium}
  - turns:
      - I would like a large Brown Sugar Milk, please.
      - No ice in that, thank you.
    order:
      items:
        - {product: Brown Sugar Milk, quantity: 1, size: Large, without: [Ice]}
  - turns:
      - large honeydew slush
      - sry i meant the peach oolong
    order:
      items:
        - {product: Peach Oolong, quantity: 1, size: Large}
  - turns:
      - medium thai tea
      - what toppings can i get in it?
      - grass jelly then
    order:
      items:
        - {product: Thai Tea, quantity: 1, size: Medium, options: [Grass Jelly]}
  - turns:
      - a medium taro milk tea and a medium matcha latte
      - make the first one large
    order:
      items:
        - {product: Taro Milk Tea, quantity: 1, size: Large}
        - {product: Matcha Latte, quantity: 1, size: Medium}
  - turns:
      - 1 large classic milk tea w/ cheese foam
      - are the pearls gluten free
      - cool add pearls as well
    order:
      items:
        - {product: Classic Milk Tea, quantity: 1, size: Large, options: [Cheese Foam, Tapioca Pearls]}
  - turns:
      - two egg waffles and a large thai tea
      - only one waffle sorry
    order:
      items:
        - {product: Egg Waffle, quantity: 1}
        - {product: Thai Tea, quantity: 1, size: Large}
  - turns:
      - can i have a large passion fruit tea
      - nvm cancel that
  - turns:
      - large matcha latte with pearls
      - my friend wants the same, so two of those
    order:
      items:
        - {product: Matcha Latte, quantity: 2, size: Large, options: [Tapioca Pearls]}
  - turns:
      - medium brown sugar milk
      - how much is a large?
      - ok large
    order:
      items:
        - {product: Brown Sugar Milk, quantity: 1, size: Large}
  - turns:
      - a large peach oolong no ice
      - plus a mochi
    order:
      items:
        - {product: Peach Oolong, quantity: 1, size: Large, without: [Ice]}
        - {product: Mochi, quantity: 1}
  - turns:
      - get me a medium honeydew slush and a large classic milk tea
      - change the slush to a medium thai tea
    order:
      items:
        - {product: Thai Tea, quantity: 1, size: Medium}
        - {product: Classic Milk Tea, quantity: 1, size: Large}
  - turns:
      - 3 medium taro milk teas
      - do you take card
      - and 2 mochi
    order:
      items:
        - {product: Taro Milk Tea, quantity: 3, size: Medium}
        - {product: Mochi, quantity: 2}
  - turns:
      - medium classic milk tea with grass jelly and pudding
      - i dont want the jelly after all
    order:
      items:
        - {product: Classic Milk Tea, quantity: 1, size: Medium, options: [Egg Pudding]}
    or:
      items:
        - {product: Classic Milk Tea, quantity: 1, size: Medium, options: [Egg Pudding], without: [Grass Jelly]}
