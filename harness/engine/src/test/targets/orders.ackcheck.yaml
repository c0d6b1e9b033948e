run: node worker.js
broker: {type: rabbitmq}
consumes: {from: orders}
effects:
  charge: {http: POST /charges}
