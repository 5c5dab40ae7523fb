format_version: 1
name: Everyday physics
language: en
scale:
- 0
- 1
- 2
items:
- id: Q1
  question: Why does a metal spoon get hot in soup?
  criteria:
    '2':
    - Metal conducts heat
    '1':
    - it touches the soup
- id: Q2
  question: How many legs has a spider?
  criteria:
    '2':
    - eight
