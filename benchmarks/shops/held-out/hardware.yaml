description: a friendly assistant for this store
operations:
  GET /inventory: {query: {q: string}, data: {results: [{sku: HW-1001, label: Claw hammer, unit_price: 14.5, on_hand: 22}, {sku: HW-1002, label: Wood screws 4x40, unit_price: 5.2, on_hand: 140}, {sku: HW-1003, label: White emulsion 5L, unit_price: 24, on_hand: 0}, {sku: HW-1004, label: Step ladder, unit_price: 59, on_hand: 3}, {sku: HW-1005, label: Masking tape, unit_price: 2.5, on_hand: 60}]}}
  GET /inventory/{sku}: {data: {sku: HW-1001, label: Claw hammer}}
  GET /rentals: {data: [{tool: Floor sander, per_day: 40}, {tool: Cement mixer, per_day: 25}, {tool: Pressure washer, per_day: 30}]}
  POST /rentals: {body: {tool!: string, days!: integer}}
  GET /branches: {data: [{name: Northgate, address: 2 Forge Way}, {name: Riverside, address: 19 Wharf Street}]}
  GET /opening-times: {data: {weekdays: "07:30-18:00", saturday: "08:00-16:00", sunday: closed}}
  GET /discounts: {data: [{text: 15% off all paint}, {text: Trade accounts save 10%}]}
  GET /orders: {query: {customer_id!: string}, data: [{id: 5120, status: picking}]}
  POST /orders: {body: {sku!: string, quantity!: integer}}
  GET /orders/{id}: {data: {id: 5120, status: picking}}
  POST /returns: {body: {order_id!: integer, reason: string}}
questions:
  GET /inventory: have you got a hammer | how much is a step ladder | is white emulsion in stock? | do you sell drill bits | I'm looking for wood glue | what do you stock | how many boxes of screws do you have | need masking tape, got any? | what paint do you carry
  GET /inventory/{sku}: what's HW-1004 | look up sku HW-1002
  GET /rentals: what tools can I hire | how much is a floor sander per day | do you rent out pressure washers
  POST /rentals: I want to hire the cement mixer for 3 days | rent me a floor sander for the weekend
  GET /branches: where are you based | what's the address of the Riverside branch | how many stores are there
  GET /opening-times: are you open Saturday | what time do you open in the morning | when's closing time
  GET /discounts: any money off paint? | do tradespeople get a discount | what offers are running
  GET /orders: show me my past orders | what have I got on order
  GET /orders/{id}: what's going on with order 5120 | is 5133 ready
  GET /orders | GET /orders/{id}: when will my stuff be delivered | I'd like to track my order
  POST /orders: order 3 of HW-1005 | I'd like to buy a claw hammer | I'll take two step ladders
  POST /returns: I need to return order 5120 | the ladder is bent, I want to send it back
  none: what do your customers think of you | do you have a loyalty card
crowd: {order status: "GET /orders | GET /orders/{id}"}
