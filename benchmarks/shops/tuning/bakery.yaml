description: the counter assistant at Crumb, a bakery
facts: ["Crumb is open Tuesday to Sunday, 6:30 to 14:00.", "You'll find us at 41 Linden Avenue.", "Celebration cakes need three days' notice."]
operations:
  GET /goods: {id: goods, summary: Baked goods, data: [{id: g1, name: Rye loaf, cents: 450, remaining: 8}, {id: g2, name: Baguette, cents: 280, remaining: 20}, {id: g3, name: Almond croissant, cents: 340, remaining: 0}, {id: g4, name: Carrot cake, cents: 390, remaining: 6}, {id: g5, name: Blueberry muffin, cents: 300, remaining: 11}]}
  GET /cake-builder: {id: cakeBuilder, summary: Sponges and icings for custom cakes, data: {sponges: [Vanilla, Red velvet], icings: [Buttercream, Ganache], tiers: [1, 2, 3]}}
  GET /today: {id: today, summary: Deal of the day, data: {deal: Any two muffins for 5}}
  GET /comments: {id: comments, summary: Customer comments, data: [{rating: 5, body: The rye is superb}]}
  POST /comments: {id: comment, summary: Write a comment, body: {rating!: integer, body: string}}
  POST /preorders: {id: preorder, summary: Pre-order for pickup, body: {good!: [Rye loaf, Baguette, Almond croissant, Carrot cake, Blueberry muffin], count: integer, customer_id: string}}
  GET /preorders: {id: myPreorders, summary: My pre-orders, query: {customer_id!: string}, data: [{id: 7, state: baking}]}
  GET /preorders/{id}: {id: onePreorder, summary: One pre-order, data: {id: 7, state: baking}}
  DELETE /preorders/{id}: {id: dropPreorder, summary: Withdraw a pre-order}
questions:
  GET /goods: What breads do you bake? | have you any baguettes left | how much is a slice of carrot cake | do you do bagels | What have you got this morning? | are the almond croissants gone | which muffins do you have today | show me what you've got | I'd like to see the prices
  GET /cake-builder: what icings can I pick for a birthday cake | can I design my own cake | how many tiers can you do
  GET /today: is there a special today | any bargains? | what's today's deal | are there any offers
  GET /comments: what are people saying about the bakery | got good reviews? | how's the rye rated | carrot cake reviews | comments about the baguette
  POST /comments: I'd like to leave a comment | 5 stars for the baguette
  POST /preorders: Two baguettes, please. | Could you set me up with a rye loaf? | I want 6 blueberry muffins for tomorrow | Hello, can I get an almond croissant? | I'll take a carrot cake | may I pre-order some bread
  GET /preorders: what have I got ordered | show all my orders
  GET /preorders/{id}: is order 7 done | check pre-order 15
  GET /preorders | GET /preorders/{id}: is my bread ready | can I come and get my order yet
  DELETE /preorders/{id}: cancel order 7 | I'd like to withdraw my pre-order
  fact: are you open Mondays | where is the bakery | how far ahead must I order a wedding cake | what time do you close
  none: do you ship overseas | how many points do I have
