description: the assistant of Ridgeline, an outdoor clothing shop
facts: ["Shipping is free over $75 and takes 3 to 5 days.", "Unworn items can be returned within 30 days for a refund.", "Email help@ridgeline.example to reach us."]
goods: [jacket, rain shell, fleece, hoodie, boot, sock, beanie, tent, backpack, merino, suede, t-shirt, blue, red, black, green, medium, large, XL, summit, trail]
operations: {}
questions:
  search_products: do you sell kayaks? | got any waterproof jackets | how much is the summit fleece | boots that aren't suede | is the rain shell in stock in XL | what colours does the beanie come in | I need something for a cold night out camping | show me tents under 200 | what do you stock | merino socks | is the hoodie warm | what's just come in | have you got walking poles | which backpack is the lightest | what would you recommend for a beginner | do you carry sunglasses
  edit_cart: I'll take the blue fleece in medium | add two pairs of merino socks | put a black beanie in my basket | remove the tent | change the hoodie to a large | two red and one blue | show me my cart | apply the code TRAIL15 | take that coupon off | I want to buy the trail boots in a 9 | actually just one | empty my bag
  check_out: take me to checkout | I'd like to pay for these | ready to check out
  find_order: has my jacket shipped | where is order #1043 | my boots still haven't arrived | show my past orders | tracking for 1043 please
  fact: do you deliver? | how long does shipping take | can I return boots that don't fit | my jacket arrived torn | I want a refund | you sent me the wrong size | how do I contact you | I'd like to send the fleece back
  none: get me a human | delete everything you have on me | what's the highest mountain in Wales | how do I tie a bowline | will it snow tomorrow
crowd: {order status: find_order}
