/* A boot sector: enters 64-bit mode with AVX-512 enabled, reads the first megabyte of the disk to 0x100000, and calls it. */
    .code16
    cli
    xor %ax, %ax
    mov %ax, %ds
    mov %ax, %es

    /* Open the A20 gate, and map the first 16 MiB to themselves. */
    in $0x92, %al
    or $2, %al
    out %al, $0x92
    mov $0x1000, %di
    mov $0x1800, %cx
    xor %ax, %ax
    rep stosw
    movl $0x2003, 0x1000
    movl $0x3003, 0x2000
    .irp page, 0, 1, 2, 3, 4, 5, 6, 7
    movl $0x200000 * \page + 0x83, 0x3000 + 8 * \page
    .endr
    mov $0x1000, %eax
    mov %eax, %cr3

    mov $0x40620, %eax          /* CR4: PAE, OSFXSR, OSXMMEXCPT and OSXSAVE */
    mov %eax, %cr4
    mov $0xc0000080, %ecx       /* EFER: long mode */
    rdmsr
    or $0x100, %eax
    wrmsr
    lgdt gdt_pointer
    mov $0x80000033, %eax       /* CR0: paging, protection and the FPU */
    mov %eax, %cr0
    ljmp $8, $long_mode

    .code64
long_mode:
    fninit
    xor %ecx, %ecx
    xor %edx, %edx
    mov $0xe7, %eax             /* XCR0: every register up to ZMM31 */
    xsetbv
    mov $0x1000000, %rsp

    .macro send port, value
    mov $\port, %dx
    mov \value, %al
    out %al, %dx
    .endm

    /* ATA reads of one sector each, numbered by ebx. */
    mov $0x100000, %edi
    xor %ebx, %ebx
next_sector:
    send 0x1f6, $0xe0
    send 0x1f2, $1
    send 0x1f3, %bl
    send 0x1f4, %bh
    send 0x1f5, $0
    send 0x1f7, $0x20
wait_for_data:
    in %dx, %al
    and $0x88, %al
    cmp $8, %al
    jne wait_for_data
    mov $0x1f0, %dx
    mov $256, %ecx
    rep insw
    inc %ebx
    cmp $2048, %ebx
    jne next_sector

    mov $0x100000, %eax
    call *%rax

    .align 8
gdt:
    .quad 0, 0x00209a0000000000
gdt_pointer:
    .word 15
    .long gdt

    .org 510
    .word 0xaa55
