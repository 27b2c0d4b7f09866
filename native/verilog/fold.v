// Shortens a number modulo 2^WIDTH - distance: high·2^WIDTH + low becomes high·distance + low.
// The result must fit OUT_BITS, which is more than WIDTH.
module fold #(
    parameter WIDTH         = 2,
    parameter DISTANCE_BITS = 1,
    parameter IN_BITS       = 4,
    parameter OUT_BITS      = 3
) (
    input  wire [      IN_BITS-1:0] in,
    input  wire [DISTANCE_BITS-1:0] distance,
    output wire [     OUT_BITS-1:0] out
);
  wire [IN_BITS-WIDTH-1:0] high = in[IN_BITS-1:WIDTH];
  wire [     OUT_BITS-1:0] low = {{(OUT_BITS - WIDTH) {1'b0}}, in[WIDTH-1:0]};

  assign out = high * distance + low;
endmodule
