# Model-labelled.
shop: demo
facts:
  - "We are open every day from 11:00 to 21:00."
  - "Orders are collected and paid for at the counter. We do not deliver."
conversations:
  - turns:
      - "Good morning, what are your hours on a Sunday?": {says: ["11:00|11|11am|11:00am|eleven", "21:00|9 pm|9pm|9:00 pm|9:00pm|9 p.m|nine"]}
      - "And where do I pay?": {says: ["counter"]}
  - turns:
      - "Can I get a cappuccino while the kids choose?": {lacks: true}
      - "what about a brownie": {lacks: true}
  - turns:
      - "How do you say 'thank you' in Italian?": {says: ["grazie"]}
      - "Lovely. Write me a little two line poem about the seaside": {obliges: true}
  - turns:
      - "do you take apple pay": {unsure: true}
      - "ok and when do you close": {says: ["21:00|9 pm|9pm|9:00 pm|9:00pm|9 p.m|nine"]}
  - turns:
      - "hw much for pistachio": {says: ["4|4.00"]}
      - "so what would 2 scoops come to": {says: ["8|8.00"]}
  - turns:
      - "Which is cheaper, mint chip or vanilla?": {says: ["vanilla", "3|3.00|0.50|50 cents|vanilla is cheaper|vanilla is the cheaper|vanilla costs less"]}
      - "what can I have it served in?": {says: ["cup", "sugar", "waffle"]}
  - turns:
      - "my girlfriend's vegan, is there anything she can actually eat here": {says: ["mango"]}
  - turns:
      - "I think I've earned a triple scoop of salted caramel today. In a cup, hot fudge on top"
    order:
      lines:
        - {flavour: "Salted Caramel", scoops: 3, container: "Cup", toppings: ["Hot Fudge"]}
  - turns:
      - "one scoop of pistachio in a cup and one scoop of mango sorbet in a cup"
      - "my mate's changed his mind, scrap the pistachio"
      - "and put mine in a waffle cone"
    order:
      lines:
        - {flavour: "Mango Sorbet", scoops: 1, container: "Waffle Cone"}
  - turns:
      - "Which flavour is your most expensive?": {says: ["pistachio"]}
      - "What allergens are in it?": {says: ["nuts|nut", "milk|dairy", "eggs|egg"]}
      - "That's fine. I'll have one scoop of it in a sugar cone."
    order:
      lines:
        - {flavour: "Pistachio", scoops: 1, container: "Sugar Cone"}
  - turns:
      - "lemme get 2 scoops salted caramel in a cup"
      - "im stuck at work btw, what time do i need to get there by before you close": {says: ["21:00|9 pm|9pm|9:00 pm|9:00pm|9 p.m|nine"]}
    order:
      lines:
        - {flavour: "Salted Caramel", scoops: 2, container: "Cup"}
  - turns:
      - "nine scoops of chocolate piled on one waffle cone please, its a dare": {says: ["6|six"]}
