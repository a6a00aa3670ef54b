# Model-labelled.
shop: juices.json
facts:
  - We are open every day from 7:00 to 15:00.
  - All our cups are compostable.
conversations:
  - turns:
      - large oj
      - medium actually
    order:
      items:
        - {product: Orange Juice, quantity: 1, size: Medium}
  - turns:
      - A small berry smoothie, please.
      - Could you add some protein powder to that?
    order:
      items:
        - {product: Berry Smoothie, quantity: 1, size: Small, options: [Protein Powder]}
  - turns:
      - acai bowl w granola and honey
      - no honey sry
    order:
      items:
        - {product: Acai Bowl, quantity: 1, options: [Granola]}
    or:
      items:
        - {product: Acai Bowl, quantity: 1, options: [Granola], without: [Honey]}
  - turns:
      - 2 carrot juices
      - make it 3 🥕
    order:
      items:
        - {product: Carrot Juice, quantity: 3}
  - turns:
      - I want one green juice big size, large
      - please without ginger
    order:
      items:
        - {product: Green Juice, quantity: 1, size: Large, without: [Ginger]}
  - turns:
      - a mango smoothie and an energy bar
      - ditch the bar
    order:
      items:
        - {product: Mango Smoothie, quantity: 1}
  - turns:
      - porridge with banana
      - when do u shut
    order:
      items:
        - {product: Porridge, quantity: 1, options: [Banana]}
  - turns:
      - medium mango smoothie
      - i meant berry
    order:
      items:
        - {product: Berry Smoothie, quantity: 1, size: Medium}
  - turns:
      - One fruit salad, thank you.
      - And a small orange juice with no ice.
    order:
      items:
        - {product: Fruit Salad, quantity: 1}
        - {product: Orange Juice, quantity: 1, size: Small, without: [Ice]}
  - turns:
      - peanut butter shake
      - checkout
      - yeah thats it
    settles: true
    order:
      items:
        - {product: Peanut Butter Shake, quantity: 1}
  - turns:
      - two acai bowls
      - checkout
      - nah forget it
  - turns:
      - a small carrot juice and a small green juice
      - make the green one large
    order:
      items:
        - {product: Carrot Juice, quantity: 1, size: Small}
        - {product: Green Juice, quantity: 1, size: Large}
  - turns:
      - berry smoothie with chia
      - coconut instead of chia
    order:
      items:
        - {product: Berry Smoothie, quantity: 1, options: [Coconut]}
    or:
      items:
        - {product: Berry Smoothie, quantity: 1, options: [Coconut], without: [Chia Seeds]}
  - turns:
      - 3 energy bars
      - one fewer
      - are ur cups recyclable
    order:
      items:
        - {product: Energy Bar, quantity: 2}
  - turns:
      - a green juice with mint
      - checkout
      - yes but make it a small
    order:
      items:
        - {product: Green Juice, quantity: 1, size: Small, options: [Mint]}
  - turns:
      - oatmeal and an oj
      - put honey in the oatmeal
    order:
      items:
        - {product: Porridge, quantity: 1, options: [Honey]}
        - {product: Orange Juice, quantity: 1}
  - turns:
      - large mango smothie no yogurt
      - same again for my friend
    order:
      items:
        - {product: Mango Smoothie, quantity: 2, size: Large, without: [Yoghurt]}
  - turns:
      - whats on the menu
      - fruit salad pls
      - with mint
    order:
      items:
        - {product: Fruit Salad, quantity: 1, options: [Mint]}
  - turns:
      - an orange juice and a carrot juice
      - both large please
    order:
      items:
        - {product: Orange Juice, quantity: 1, size: Large}
        - {product: Carrot Juice, quantity: 1, size: Large}
  - turns:
      - a medium green juice
      - Sorry, scratch that. I'd rather have an acai bowl.
    order:
      items:
        - {product: Acai Bowl, quantity: 1}
