// The Cox of Kawamura, Koike, Sano and Shimbo. A base extension adds up the words ξ·M/m, and must take M away each
// time that the sum passes a multiple of it. The Cox follows the sum of the fractions ξ/m, from the top BITS of each ξ
// on the bus, and its carry tells the Rowers when to do so.
//
// A fraction is kept at the same address as the Rowers' sum that it belongs to, so extensions may be interleaved.
module cox #(
    parameter BITS          = 6,
    parameter SETS          = 1,
    parameter REGISTER_BITS = 1,
    // Derived from the above.
    parameter ADDRESS_BITS  = $clog2(SETS) + REGISTER_BITS
) (
    input  wire                          clock,
    input  wire                          extends_1,
    input  wire [              BITS-1:0] top_1,
    // An extension begins at 0 or at 1/2, and then goes on from the fraction at the address.
    input  wire                          begins_1,
    input  wire                          at_half_1,
    input  wire [      ADDRESS_BITS-1:0] address_1,
    output wire [              BITS-1:0] fraction_1,
    output reg                           carry_2,
    // What the Cox of each set writes, this one's fraction among them.
    input  wire [              SETS-1:0] write,
    input  wire [SETS*REGISTER_BITS-1:0] write_register,
    input  wire [         SETS*BITS-1:0] write_fraction
);
  wire [BITS-1:0] stored_1;
  register_file #(.WIDTH(BITS), .SETS(SETS), .REGISTER_BITS(REGISTER_BITS), .PORTS(1)) fractions (
      .clock(clock),
      .write(write),
      .write_register(write_register),
      .write_word(write_fraction),
      .read_address(address_1),
      .read_word(stored_1)
  );

  wire [BITS-1:0] before_1 = begins_1 ? {at_half_1, {(BITS - 1) {1'b0}}} : stored_1;
  wire            carry_1;
  assign {carry_1, fraction_1} = {1'b0, before_1} + {1'b0, top_1};

  always @(posedge clock) carry_2 <= extends_1 && carry_1;
endmodule
