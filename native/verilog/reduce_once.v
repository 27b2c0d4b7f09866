// The residue of a number below twice the modulus 2^WIDTH - distance.
module reduce_once #(
    parameter WIDTH         = 2,
    parameter DISTANCE_BITS = 1
) (
    input  wire [          WIDTH:0] in,
    input  wire [DISTANCE_BITS-1:0] distance,
    output wire [        WIDTH-1:0] out
);
  // This is in - modulus + 2^WIDTH, so its top bit says that the modulus was reached.
  wire [WIDTH:0] lowered = in + {{(WIDTH + 1 - DISTANCE_BITS) {1'b0}}, distance};

  assign out = lowered[WIDTH] ? lowered[WIDTH-1:0] : in[WIDTH-1:0];
endmodule
