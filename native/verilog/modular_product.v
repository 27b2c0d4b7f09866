// Stages 2 to 5 of a Rower: (x·y + correction) modulo 2^WIDTH - distance, four cycles after the operands.
// A signal's suffix is the stage that reads it.
module modular_product #(
    parameter WIDTH         = 8,
    // Of x and the correction: one more than WIDTH if they may have been doubled.
    parameter X_BITS        = 8,
    parameter DISTANCE_BITS = 1,
    // The folds of stage 4, which must leave less than twice the modulus. One will do for the paper's moduli, whose
    // distance has under WIDTH / 2 bits. With 0, the modulus is 2^WIDTH itself, as in the extra channel.
    parameter LATE_FOLDS    = 1
) (
    input  wire                     clock,
    input  wire [       X_BITS-1:0] x_2,
    input  wire [        WIDTH-1:0] y_2,
    input  wire [       X_BITS-1:0] correction_2,
    input  wire [DISTANCE_BITS-1:0] distance_2,
    // Makes the result 0.
    input  wire                     clear_5,
    output reg  [        WIDTH-1:0] residue_6,
    output reg  [DISTANCE_BITS-1:0] distance_6
);
  localparam PRODUCT_BITS = X_BITS + WIDTH;
  localparam FOLDED_BITS = X_BITS + DISTANCE_BITS;

  reg [DISTANCE_BITS-1:0] distance_3, distance_4, distance_5;
  wire [WIDTH-1:0] residue_5;

  always @(posedge clock) begin
    {distance_3, distance_4, distance_5, distance_6} <= {distance_2, distance_3, distance_4, distance_5};
    residue_6 <= clear_5 ? 0 : residue_5;
  end

  genvar i;
  generate
    if (LATE_FOLDS == 0) begin : power_of_two
      // Dropping the high bits is the whole reduction. The delay keeps this Rower in step with the others.
      wire [WIDTH-1:0] product_2 = x_2 * y_2 + correction_2;
      delay_line #(.WIDTH(WIDTH), .CYCLES(3)) idle_stages (.clock(clock), .in(product_2), .out(residue_5));
    end else begin : odd_modulus
      reg  [PRODUCT_BITS-1:0] product_3;
      wire [ FOLDED_BITS-1:0] folded_3;
      reg  [ FOLDED_BITS-1:0] folded_4;
      wire [         WIDTH:0] short_4;
      reg  [         WIDTH:0] short_5;

      always @(posedge clock) begin
        product_3 <= x_2 * y_2 + {{WIDTH{1'b0}}, correction_2};
        folded_4  <= folded_3;
        short_5   <= short_4;
      end

      fold #(.WIDTH(WIDTH), .DISTANCE_BITS(DISTANCE_BITS), .IN_BITS(PRODUCT_BITS), .OUT_BITS(FOLDED_BITS))
          first (.in(product_3), .distance(distance_3), .out(folded_3));

      for (i = 0; i < LATE_FOLDS; i = i + 1) begin : late
        wire [FOLDED_BITS-1:0] value;
        if (i == 0) begin : registered
          assign value = folded_4;
        end else begin : folded_again
          fold #(.WIDTH(WIDTH), .DISTANCE_BITS(DISTANCE_BITS), .IN_BITS(FOLDED_BITS), .OUT_BITS(FOLDED_BITS))
              further (.in(late[i-1].value), .distance(distance_4), .out(value));
        end
      end

      fold #(.WIDTH(WIDTH), .DISTANCE_BITS(DISTANCE_BITS), .IN_BITS(FOLDED_BITS), .OUT_BITS(WIDTH + 1))
          last (.in(late[LATE_FOLDS-1].value), .distance(distance_4), .out(short_4));

      reduce_once #(.WIDTH(WIDTH), .DISTANCE_BITS(DISTANCE_BITS))
          reduce (.in(short_5), .distance(distance_5), .out(residue_5));
    end
  endgenerate
endmodule
