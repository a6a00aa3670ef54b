# Model-labelled.
shop: bubble-tea.json
facts:
  - We are open every day from 12:00 to 22:00.
  - Collect your order at the window after about 10 minutes. We do not deliver.
  - We take cash and cards.
  - We have free wifi.
conversations:
  - turns:
      - a large taro milk tea with pearls and a medium thai tea
      - make the thai large too
      - thats all
    order:
      items:
        - {product: Taro Milk Tea, quantity: 1, size: Large, options: [Tapioca Pearls]}
        - {product: Thai Tea, quantity: 1, size: Large}
  - turns:
      - 2 medium matcha lattes
      - one with oat milk
      - do you take card
    order:
      items:
        - {product: Matcha Latte, quantity: 1, size: Medium}
        - {product: Matcha Latte, quantity: 1, size: Medium, options: [Oat Milk]}
  - turns:
      - large brown sugar milk tea and an egg waffle
      - no ice in the tea pls
      - and another waffle
    order:
      items:
        - {product: Brown Sugar Milk Tea, quantity: 1, size: Large, without: [Ice]}
        - {product: Egg Waffle, quantity: 2}
  - turns:
      - hi!! can i get a medium mango slush and a medium lychee tea
      - omg wait not lychee, passion fruit
      - with aloe
    order:
      items:
        - {product: Mango Slush, quantity: 1, size: Medium}
        - {product: Passion Fruit Tea, quantity: 1, size: Medium, options: [Aloe Vera]}
  - turns:
      - One large classic milk tea with pudding and two mochi
      - What time do you close tonight?
      - Grass jelly rather than pudding, please
    order:
      items:
        - {product: Classic Milk Tea, quantity: 1, size: Large, options: [Grass Jelly]}
        - {product: Mochi, quantity: 2}
  - turns:
      - 3 large thai teas and a popcorn chicken
      - only 2 thai teas sorry
      - boba in both
    order:
      items:
        - {product: Thai Tea, quantity: 2, size: Large, options: [Tapioca Pearls]}
        - {product: Popcorn Chicken, quantity: 1}
  - turns:
      - medium taro, medium matcha, large lychee tea
      - remove the middle one
      - add coconut jelly to the last one
    order:
      items:
        - {product: Taro Milk Tea, quantity: 1, size: Medium}
        - {product: Lychee Tea, quantity: 1, size: Large, options: [Coconut Jelly]}
  - turns:
      - a large oolong with cheese foam
      - and a medium mango slush
      - nvm the slush
      - 2 mochi instead
    order:
      items:
        - {product: Oolong Tea, quantity: 1, size: Large, options: [Cheese Foam]}
        - {product: Mochi, quantity: 2}
  - turns:
      - i like one classic milk tea medium and one egg waffle
      - is possible delivery?
      - ok i come. milk tea without sugar please
    order:
      items:
        - {product: Classic Milk Tea, quantity: 1, size: Medium, without: [Sugar]}
        - {product: Egg Waffle, quantity: 1}
  - turns:
      - large matcha with red bean and a large taro
      - drop the taro
      - ugh sorry she wants it after all, add it back
    order:
      items:
        - {product: Matcha Latte, quantity: 1, size: Large, options: [Red Bean]}
        - {product: Taro Milk Tea, quantity: 1, size: Large}
  - turns:
      - a medium thai tea and a medium taro
      - pearls in the thai
      - pudding in the other one
    order:
      items:
        - {product: Thai Tea, quantity: 1, size: Medium, options: [Tapioca Pearls]}
        - {product: Taro Milk Tea, quantity: 1, size: Medium, options: [Pudding]}
  - turns:
      - 2 large passion fruit teas with aloe
      - what toppings are there
      - add coconut jelly to them as well
    order:
      items:
        - {product: Passion Fruit Tea, quantity: 2, size: Large, options: [Aloe Vera, Coconut Jelly]}
  - turns:
      - "office order: 4 large classic milk teas and 2 medium oolongs"
      - one more classic
      - and one less oolong
    order:
      items:
        - {product: Classic Milk Tea, quantity: 5, size: Large}
        - {product: Oolong Tea, quantity: 1, size: Medium}
  - turns:
      - a taro milk tea
      - large
      - and a medium lychee tea no ice
      - actually ice is fine
    order:
      items:
        - {product: Taro Milk Tea, quantity: 1, size: Large}
        - {product: Lychee Tea, quantity: 1, size: Medium}
  - turns:
      - large mango slush, popcorn chicken
      - swap the chicken for an egg waffle
      - is there wifi
    order:
      items:
        - {product: Mango Slush, quantity: 1, size: Large}
        - {product: Egg Waffle, quantity: 1}
  - turns:
      - medium brown sugar milk tea with boba and pudding
      - and 3 mochi
      - take the pudding out
    order:
      items:
        - {product: Brown Sugar Milk Tea, quantity: 1, size: Medium, options: [Tapioca Pearls]}
        - {product: Mochi, quantity: 3}
  - turns:
      - a large macha latte and a large thai tea
      - make them both medium
      - thanks
    order:
      items:
        - {product: Matcha Latte, quantity: 1, size: Medium}
        - {product: Thai Tea, quantity: 1, size: Medium}
  - turns:
      - 3 medium taro milk teas
      - make one of those a large
      - and a popcorn chicken
    order:
      items:
        - {product: Taro Milk Tea, quantity: 2, size: Medium}
        - {product: Taro Milk Tea, quantity: 1, size: Large}
        - {product: Popcorn Chicken, quantity: 1}
  - turns:
      - large oolong and 2 egg waffles
      - checkout
      - sorry just one waffle
    order:
      items:
        - {product: Oolong Tea, quantity: 1, size: Large}
        - {product: Egg Waffle, quantity: 1}
  - turns:
      - a medium lychee tea with aloe
      - same thing for my friend
      - and a mochi
      - where do i collect
    order:
      items:
        - {product: Lychee Tea, quantity: 2, size: Medium, options: [Aloe Vera]}
        - {product: Mochi, quantity: 1}
  - turns:
      - large thai tea with grass jelly and a mochi
      - clear my order
      - large matcha with oat milk and an egg waffle
    order:
      items:
        - {product: Matcha Latte, quantity: 1, size: Large, options: [Oat Milk]}
        - {product: Egg Waffle, quantity: 1}
  - turns:
      - medium classic with pearls, large mango slush
      - what have i got so far?
      - change the first one to taro
    order:
      items:
        - {product: Taro Milk Tea, quantity: 1, size: Medium, options: [Tapioca Pearls]}
        - {product: Mango Slush, quantity: 1, size: Large}
  - turns:
      - two large lychee teas and popcorn chicken
      - are you open sunday?
      - forget it, i dont want anything
  - turns:
      - Could I have a medium oolong for me and a medium mango slush for my son?
      - No sugar in the oolong, please.
      - And he'd like an egg waffle.
    order:
      items:
        - {product: Oolong Tea, quantity: 1, size: Medium, without: [Sugar]}
        - {product: Mango Slush, quantity: 1, size: Medium}
        - {product: Egg Waffle, quantity: 1}
  - turns:
      - lg taro w boba
      - "+ medium passion fruit tea"
      - make it large
    order:
      items:
        - {product: Taro Milk Tea, quantity: 1, size: Large, options: [Tapioca Pearls]}
        - {product: Passion Fruit Tea, quantity: 1, size: Large}
  - turns:
      - a large matcha and a large brown sugar milk tea
      - add cheese foam
      - to the matcha
    order:
      items:
        - {product: Matcha Latte, quantity: 1, size: Large, options: [Cheese Foam]}
        - {product: Brown Sugar Milk Tea, quantity: 1, size: Large}
  - turns:
      - 2 mochi and a medium thai tea
      - i meant 4 mochi
      - do u do student discount
    order:
      items:
        - {product: Mochi, quantity: 4}
        - {product: Thai Tea, quantity: 1, size: Medium}
  - turns:
      - large classic milk tea with pudding and a large oolong
      - move the pudding to the oolong
      - thats everything
    order:
      items:
        - {product: Classic Milk Tea, quantity: 1, size: Large}
        - {product: Oolong Tea, quantity: 1, size: Large, options: [Pudding]}
  - turns:
      - medium taro, egg waffle, popcorn chicken
      - actually no food, remove the waffle and the chicken
      - and make the taro a large
    order:
      items:
        - {product: Taro Milk Tea, quantity: 1, size: Large}
  - turns:
      - one large lychee tea and one medium matcha
      - do you have oat milk?
      - nice, put that in the matcha
    order:
      items:
        - {product: Lychee Tea, quantity: 1, size: Large}
        - {product: Matcha Latte, quantity: 1, size: Medium, options: [Oat Milk]}
  - turns:
      - a medium mango slush and 2 mochi
      - change the slush to a thai tea
      - no sorry, keep the mango slush
    order:
      items:
        - {product: Mango Slush, quantity: 1, size: Medium}
        - {product: Mochi, quantity: 2}
  - turns:
      - large passion fruit tea and large taro
      - no ice for both
      - and red bean in the taro
    order:
      items:
        - {product: Passion Fruit Tea, quantity: 1, size: Large, without: [Ice]}
        - {product: Taro Milk Tea, quantity: 1, size: Large, options: [Red Bean], without: [Ice]}
  - turns:
      - a medium classic milk tea and a large classic milk tea
      - boba in the large one
      - how long is the wait
    order:
      items:
        - {product: Classic Milk Tea, quantity: 1, size: Medium}
        - {product: Classic Milk Tea, quantity: 1, size: Large, options: [Tapioca Pearls]}
