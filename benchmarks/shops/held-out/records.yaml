description: the clerk at Deep Groove, a record shop
schemas: true
facts: ["We buy second-hand vinyl on Wednesdays.", "Faulty records are replaced within 14 days."]
operations:
  GET /records: {id: findRecords, summary: Query records, description: "Filters the stock by free text and format. Without a filter, the first page is returned.", query: {text: string, format: [vinyl, cd, cassette]}, data: [{id: 7001, album: Blue Train, artist: John Coltrane, format: vinyl, price: 27}, {id: 7002, album: Rumours, artist: Fleetwood Mac, format: vinyl, price: 24}, {id: 7003, album: Homogenic, artist: Björk, format: cd, price: 9}]}
  GET /records/{id}/tracks: {id: getTracks, summary: Track listing, data: [{n: 1, title: Blue Train}]}
  GET /new-in: {id: newIn, summary: This week's arrivals, data: [{album: Night Ferry, artist: The Lamps, price: 22}]}
  GET /staff-picks: {id: staffPicks, summary: Staff picks, data: [{album: Pink Moon, why: Quiet and perfect}]}
  GET /gigs: {id: gigs, summary: In-store performances, data: [{act: The Lamps, date: "2027-01-22"}]}
  GET /postage: {id: postage, summary: Postage by region, data: [{region: UK, cost: 3.5}, {region: Europe, cost: 9}, {region: World, cost: 16}]}
  GET /basket: {id: viewBasket, summary: View basket, query: {customer_id!: string}, data: {items: [], total: 0}}
  POST /basket: {id: addToBasket, summary: Add to basket, body: {record_id!: integer}}
  GET /points: {id: points, summary: Reward points, query: {customer_id!: string}, data: {points: 120}}
  POST /wantlist: {id: addWant, summary: Ask to be told when a record comes in, body: {album!: string}}
  GET /orders/{ref}/status: {id: orderStatus, data: {status: dispatched}}
questions:
  GET /records: do you have Rumours on vinyl | anything by Miles Davis? | how much is Blue Train | what CDs have you got | I'm hunting for Abbey Road | got any Björk | show me your cassettes | what records do you sell
  GET /records/{id}/tracks: what songs are on 7001 | tracklist for record 7003
  GET /new-in: what came in this week | any new releases | latest stock?
  GET /staff-picks: what would you recommend | what are the staff listening to | suggest me an album
  GET /gigs: any bands playing in the shop | when are The Lamps performing | upcoming events?
  GET /postage: what's shipping to Germany | do you post worldwide | delivery cost?
  GET /basket: what have I got in my cart | basket total please
  POST /basket: add 7002 to my basket | I'll take Blue Train | I want to buy Homogenic
  GET /points: what's my points balance | have I earned any rewards
  POST /wantlist: let me know when you get Kid A in | add Pet Sounds to my wantlist
  GET /orders/{ref}/status: has DG-4471 been sent | where has my order got to | still no sign of my record in the post
  fact: do you buy used records | my record skips, can I swap it
  none: where's the shop | are you open on bank holidays
crowd: {order status: "GET /orders/{ref}/status"}
