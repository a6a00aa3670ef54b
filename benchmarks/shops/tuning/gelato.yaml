description: the assistant of an ice-cream shop
facts: ["We are open every day from noon to 10pm.", "We deliver within three miles, for $3.", "If anything is wrong with your order, we refund or replace it.", "Find us at 12 Harbour Street."]
tools: [weather]
goods: [vanilla, chocolate, strawberry, pistachio, mint chip, mango, sorbet, ice cream, scoop, waffle cone, cone, cup, sprinkles, hot fudge, topping, small, large]
operations:
  GET /offers: {id: listOffers, summary: Special offers, data: [{title: Triple treat, text: 10% off three scoops}, {title: Sorbet Sunday, text: Half price mango}]}
  GET /reviews: {id: listReviews, summary: Customer reviews, data: [{rating: 5, text: Best pistachio in town}]}
  POST /orders/{id}/cancel: {id: cancelOrder, summary: Cancel an order}
questions:
  search_products: what ice cream do you have? | which flavours are on today | how much is a scoop of pistachio | do you sell milkshakes? | is the mango vegan | got any rum and raisin | is there any strawberry left | what toppings can I have | what's in the mint chip | anything that isn't chocolate | I can't have nuts, what is ok | what's your most popular flavour | sorbet? | do you do cakes | cheapest thing on the menu
  edit_cart: two scoops of vanilla please | a large chocolate in a waffle cone | can I get a mango sorbet with sprinkles | add hot fudge | take the sprinkles off | make it three scoops | I meant strawberry | what's in my order so far | use code SCOOP10 | one vanilla and one pistachio | gimme a banana split | remove the chocolate | 3 mint chip cups
  check_out: ok I'm ready to pay | check out now | that's it, place my order
  find_order: where's my ice cream | is order 52 on its way | what did I order last week | how long till my order gets here
  GET /offers: any deals today? | is the mango on offer | do you have any discounts
  GET /reviews: what do customers say | is the pistachio well reviewed | show me your ratings
  POST /orders/{id}/cancel: cancel order 52 | please cancel my last order
  weather: is it warm in Naples today | will it rain in Leeds
  fact: do you deliver? | when do you shut | where's the shop | my ice cream melted, I want a refund | you gave me the wrong flavour | can I get my money back | how much is delivery
  none: are you hiring | I'd like to speak to a real person | can you erase my data | send me a copy of my data | who invented ice cream | what's the capital of Chile
crowd: {order status: find_order}
