# Model-labelled.
shop: sandwiches.json
facts:
  - We are open every day from 8:00 to 18:00.
  - We take cards and cash.
  - We do not deliver.
conversations:
  - turns:
      - a footlong turkey on wheat
      - actually make it a six inch
    order:
      items:
        - {product: Turkey Sandwich, quantity: 1, size: Six Inch, options: [Wheat Bread]}
  - turns:
      - blt and a coke
      - diet coke sorry
    order:
      items:
        - {product: BLT, quantity: 1}
        - {product: Diet Cola, quantity: 1}
  - turns:
      - Could I have a tuna sandwich and a packet of crisps please
      - Actually I'll skip the crisps
    order:
      items:
        - {product: Tuna Sandwich, quantity: 1}
  - turns:
      - meatball sub
      - toasted pls
    order:
      items:
        - {product: Meatball Sub, quantity: 1, options: [Toasted]}
  - turns:
      - two chicken wraps
      - my coworker wants one too so make it 3
    order:
      items:
        - {product: Chicken Wrap, quantity: 3}
  - turns:
      - ham sandwich with swiss and mustard
      - cheddar instead of swiss
    order:
      items:
        - {product: Ham Sandwich, quantity: 1, options: [Cheddar, Mustard]}
  - turns:
      - an italian sub and a large lemonade
      - what time do you close?
    order:
      items:
        - {product: Italian Sub, quantity: 1}
        - {product: Lemonade, quantity: 1, size: Large}
  - turns:
      - I would like one veggie sandwich
      - Please without onion
    order:
      items:
        - {product: Veggie Sandwich, quantity: 1, without: [Onion]}
  - turns:
      - roast beef on rye, a cookie and a water
      - swap the cookie for a brownie
    order:
      items:
        - {product: Roast Beef Sandwich, quantity: 1, options: [Rye Bread]}
        - {product: Brownie, quantity: 1}
        - {product: Bottled Water, quantity: 1}
  - turns:
      - grilled cheese and a small tomato soup
      - make the soup a large
    order:
      items:
        - {product: Grilled Cheese, quantity: 1}
        - {product: Tomato Soup, quantity: 1, size: Large}
  - turns:
      - turky sandwich with letuce
      - sry i ment ham not turkey
    order:
      items:
        - {product: Ham Sandwich, quantity: 1, options: [Lettuce]}
  - turns:
      - a tuna sub and a turkey sub
      - pickles on the first one
    order:
      items:
        - {product: Tuna Sandwich, quantity: 1, options: [Pickles]}
        - {product: Turkey Sandwich, quantity: 1}
  - turns:
      - lemme get a footlong meatball and chips
      - scratch all that, start over
      - just a chicken wrap
    order:
      items:
        - {product: Chicken Wrap, quantity: 1}
  - turns:
      - I'd like to place an order
      - a BLT
      - add avocado to that
    order:
      items:
        - {product: BLT, quantity: 1, options: [Avocado]}
  - turns:
      - a brownie
      - does it have nuts in?
    order:
      items:
        - {product: Brownie, quantity: 1}
  - turns:
      - six inch italian with provolone
      - do you take cards
      - checkout
      - yep sounds good
    settles: true
    order:
      items:
        - {product: Italian Sub, quantity: 1, size: Six Inch, options: [Provolone]}
  - turns:
      - a ham sandwich and an iced tea
      - checkout
      - no, don't bother, I've got to dash
  - turns:
      - 3 cookies and 2 waters
      - only two cookies actually
    order:
      items:
        - {product: Cookie, quantity: 2}
        - {product: Bottled Water, quantity: 2}
  - turns:
      - chicken wrap with ranch and bacon
      - take the bacon off
    order:
      items:
        - {product: Chicken Wrap, quantity: 1, options: [Ranch]}
  - turns:
      - a blt, a grilled cheese and a lemonade
      - remove the second one
    order:
      items:
        - {product: BLT, quantity: 1}
        - {product: Lemonade, quantity: 1}
  - turns:
      - Good morning, a roast beef sandwich on white, please.
      - I beg your pardon, I meant wheat.
    order:
      items:
        - {product: Roast Beef Sandwich, quantity: 1, options: [Wheat Bread]}
  - turns:
      - veggie sub
      - what drinks do you have?
      - ill take a medium iced tea
    order:
      items:
        - {product: Veggie Sandwich, quantity: 1}
        - {product: Iced Tea, quantity: 1, size: Medium}
  - turns:
      - large coke and a turkey sandwich
      - no ice in the coke
    order:
      items:
        - {product: Cola, quantity: 1, size: Large, without: [Ice]}
        - {product: Turkey Sandwich, quantity: 1}
  - turns:
      - one tomato soup
      - how much is it?
      - ok make it two
    order:
      items:
        - {product: Tomato Soup, quantity: 2}
  - turns:
      - footlong ham and a footlong tuna
      - the tuna should be 6 inch
    order:
      items:
        - {product: Ham Sandwich, quantity: 1, size: Footlong}
        - {product: Tuna Sandwich, quantity: 1, size: Six Inch}
  - turns:
      - can i get a sandwich
      - turkey
      - oh and put mayo on it
    order:
      items:
        - {product: Turkey Sandwich, quantity: 1, options: [Mayonnaise]}
  - turns:
      - meatball sub and a coke
      - checkout
      - wait add a cookie
      - checkout
      - yeah go ahead
    settles: true
    order:
      items:
        - {product: Meatball Sub, quantity: 1}
        - {product: Cola, quantity: 1}
        - {product: Cookie, quantity: 1}
  - turns:
      - a grilled cheese
      - do you deliver?
      - ah never mind then, cancel it
  - turns:
      - italian sub with olives and jalapenos
      - could you chuck some spinach in as well
    order:
      items:
        - {product: Italian Sub, quantity: 1, options: [Olives, Jalapenos, Spinach]}
  - turns:
      - 2 blts and 2 lemonades
      - one of the lemonades can go
    order:
      items:
        - {product: BLT, quantity: 2}
        - {product: Lemonade, quantity: 1}
  - turns:
      - I want tuna sandwich and one water
      - The water is not necessary, remove please
    order:
      items:
        - {product: Tuna Sandwich, quantity: 1}
  - turns:
      - a chicken wrap
      - on second thought I'll do the roast beef instead
    order:
      items:
        - {product: Roast Beef Sandwich, quantity: 1}
  - turns:
      - ham on rye and turkey on white
      - can you toast both of them
    order:
      items:
        - {product: Ham Sandwich, quantity: 1, options: [Rye Bread, Toasted]}
        - {product: Turkey Sandwich, quantity: 1, options: [White Bread, Toasted]}
  - turns:
      - small lemonade
      - large not small
    order:
      items:
        - {product: Lemonade, quantity: 1, size: Large}
  - turns:
      - a veggie sandwich and a brownie
      - is the bread vegan?
      - ok drop the brownie
    order:
      items:
        - {product: Veggie Sandwich, quantity: 1}
  - turns:
      - Hi there! Long day, I'd love a footlong meatball with provolone
      - Are you open Saturdays by the way?
      - checkout
      - Yes please, thanks so much
    settles: true
    order:
      items:
        - {product: Meatball Sub, quantity: 1, size: Footlong, options: [Provolone]}
  - turns:
      - a cookie
      - another one of those please
    order:
      items:
        - {product: Cookie, quantity: 2}
  - turns:
      - tuna sandwich, chips, diet coke
      - cancel the last item
    order:
      items:
        - {product: Tuna Sandwich, quantity: 1}
        - {product: Potato Chips, quantity: 1}
  - turns:
      - blt no mayo
      - no tomato either
    order:
      items:
        - {product: BLT, quantity: 1, without: [Mayonnaise, Tomato]}
  - turns:
      - a turkey sandwich with mustard
      - make that honey mustard rather than regular mustard
    order:
      items:
        - {product: Turkey Sandwich, quantity: 1, options: [Honey Mustard]}
  - turns:
      - chiken wrap and a lemonaid
      - chnage the lemonade to iced tea
    order:
      items:
        - {product: Chicken Wrap, quantity: 1}
        - {product: Iced Tea, quantity: 1}
  - turns:
      - i want to order some lunch
      - whats on the menu
      - grilled cheese and a tomato soup
    order:
      items:
        - {product: Grilled Cheese, quantity: 1}
        - {product: Tomato Soup, quantity: 1}
  - turns:
      - two italian subs
      - make them footlongs
    order:
      items:
        - {product: Italian Sub, quantity: 2, size: Footlong}
  - turns:
      - roast beef with onions and a ham sandwich
      - whats my order so far?
      - add swiss to the ham
    order:
      items:
        - {product: Roast Beef Sandwich, quantity: 1, options: [Onion]}
        - {product: Ham Sandwich, quantity: 1, options: [Swiss]}
  - turns:
      - a tuna sandwich
      - checkout
      - nope, changed my mind
  - turns:
      - two cokes and a blt
      - I've made a mess of this, can we start again?
      - one veggie sandwich and one water
    order:
      items:
        - {product: Veggie Sandwich, quantity: 1}
        - {product: Bottled Water, quantity: 1}
  - turns:
      - six inch turkey with cucumber
      - how much would a footlong be
      - ok go with the footlong
    order:
      items:
        - {product: Turkey Sandwich, quantity: 1, size: Footlong, options: [Cucumber]}
  - turns:
      - meatball sub, brownie
      - don't want the brownie
      - checkout
      - correct
    settles: true
    order:
      items:
        - {product: Meatball Sub, quantity: 1}
  - turns:
      - a ham sandwich
      - and a bag of chips
      - oh and the sandwich on wheat please
    order:
      items:
        - {product: Ham Sandwich, quantity: 1, options: [Wheat Bread]}
        - {product: Potato Chips, quantity: 1}
  - turns:
      - four waters
      - oops typo, 2
    order:
      items:
        - {product: Bottled Water, quantity: 2}
  - turns:
      - a chicken wrap and a veggie sandwich
      - jalapenos on the second one, cheers
    order:
      items:
        - {product: Chicken Wrap, quantity: 1}
        - {product: Veggie Sandwich, quantity: 1, options: [Jalapenos]}
  - turns:
      - Please give me grilled cheese
      - Until what hour you are open?
      - Add to it tomato please
    order:
      items:
        - {product: Grilled Cheese, quantity: 1, options: [Tomato]}
  - turns:
      - an iced tea and a cookie
      - get rid of the tea
      - and gimme a blt
    order:
      items:
        - {product: Cookie, quantity: 1}
        - {product: BLT, quantity: 1}
  - turns:
      - footlong roast beef with cheddar toasted
      - same thing again for my buddy
    order:
      items:
        - {product: Roast Beef Sandwich, quantity: 2, size: Footlong, options: [Cheddar, Toasted]}
  - turns:
      - a turkey sub with bacon and a medium coke
      - what's the total?
      - checkout
      - That's spot on, ta
    settles: true
    order:
      items:
        - {product: Turkey Sandwich, quantity: 1, options: [Bacon]}
        - {product: Cola, quantity: 1, size: Medium}
  - turns:
      - tomato soup
      - is there dairy in the soup?
      - take it off, I'll have a veggie sandwich instead
    order:
      items:
        - {product: Veggie Sandwich, quantity: 1}
  - turns:
      - can I get a drink
      - lemonade
      - make it a medium
    order:
      items:
        - {product: Lemonade, quantity: 1, size: Medium}
  - turns:
      - a blt and a tuna sandwich
      - replace the blt with an italian sub
      - can i pay cash
    order:
      items:
        - {product: Italian Sub, quantity: 1}
        - {product: Tuna Sandwich, quantity: 1}
  - turns:
      - ham sandwich with pickles and lettuce
      - remove pickles
      - checkout
      - ok do it
    settles: true
    order:
      items:
        - {product: Ham Sandwich, quantity: 1, options: [Lettuce]}
  - turns:
      - 2 brownies and a small diet coke
      - 1 more brownie
      - and make the drink large
    order:
      items:
        - {product: Brownie, quantity: 3}
        - {product: Diet Cola, quantity: 1, size: Large}
