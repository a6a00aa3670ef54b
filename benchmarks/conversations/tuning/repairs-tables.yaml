# Model-labelled.
shop: tables.json
facts:
  - We serve from 12:00 to 22:00 every day.
  - Dogs are welcome on the terrace.
  - There is free parking behind the building.
conversations:
  - turns:
      - table for 4 tomorrow at 7pm under Patel
      - make it 5 people
    order: {date: +1, time: 19:00, guests: 5, name: Patel}
  - turns:
      - book a table for two on march 14 at 8pm, name is Garcia
      - can we do 8:30pm instead
    order: {date: 03-14, time: 20:30, guests: 2, name: Garcia}
  - turns:
      - id like to book a table tomorrow at 1pm for 3 people
      - are dogs allowed?
      - the name's Okafor
    order: {date: +1, time: 13:00, guests: 3, name: Okafor}
  - turns:
      - reserve a table for 6 on 2 june at 18:00, name Smith
      - sorry its Smyth with a y
    order: {date: 06-02, time: 18:00, guests: 6, name: Smyth}
  - turns:
      - can i book a table for tomorrow 7.30pm, 2 of us, under Lee
      - oops i meant the day after tomorrow
    order: {date: +2, time: 19:30, guests: 2, name: Lee}
  - turns:
      - table for 4 on april 9th at 6pm for Novak
      - one more person is coming
    order: {date: 04-09, time: 18:00, guests: 5, name: Novak}
  - turns:
      - book me a table for 2 tomorrow at noon, name Chen
      - is there parking
      - yes please
    settles: true
    order: {date: +1, time: 12:00, guests: 2, name: Chen}
  - turns:
      - i want to reserve a table for 8 tomorrow
      - actually forget it
  - turns:
      - book a table under Murphy for 3 guests on 20th may at 7pm
      - not the 20th, the 21st of may, and 4 guests
    order: {date: 05-21, time: 19:00, guests: 4, name: Murphy}
  - turns:
      - table for 2 at 9pm tomorrow, my name is Rossi
      - what time do you close
      - hmm better make it 8 then
    order: {date: +1, time: 20:00, guests: 2, name: Rossi}
