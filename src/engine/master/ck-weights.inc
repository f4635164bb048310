.first_biases = { 0 },
