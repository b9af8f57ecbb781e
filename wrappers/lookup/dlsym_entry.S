/* dlsym(handle, name), in assembly because C cannot promise a tail call. See dlsym.h. */

        .text
        .globl  dlsym
        .type   dlsym, %function
dlsym:
        .cfi_startproc
#if defined(__x86_64__)
        endbr64
        sub     $24, %rsp
        .cfi_adjust_cfa_offset 24
        mov     %rdi, 8(%rsp)
        mov     %rsi, 16(%rsp)
        mov     24(%rsp), %rdx
        mov     %rsp, %rcx
        call    tracer_dlsym_route
        mov     %rax, %r11
        mov     (%rsp), %rax
        mov     8(%rsp), %rdi
        mov     16(%rsp), %rsi
        add     $24, %rsp
        .cfi_adjust_cfa_offset -24
        test    %r11, %r11
        jz      1f
        jmp     *%r11
1:      ret
#elif defined(__i386__)
        sub     $28, %esp
        .cfi_adjust_cfa_offset 28
        mov     32(%esp), %eax
        mov     %eax, (%esp)
        mov     36(%esp), %eax
        mov     %eax, 4(%esp)
        mov     28(%esp), %eax
        mov     %eax, 8(%esp)
        lea     16(%esp), %eax
        mov     %eax, 12(%esp)
        call    tracer_dlsym_route
        mov     %eax, %ecx
        mov     16(%esp), %eax
        add     $28, %esp
        .cfi_adjust_cfa_offset -28
        test    %ecx, %ecx
        jz      1f
        jmp     *%ecx
1:      ret
#elif defined(__aarch64__)
        stp     x29, x30, [sp, #-48]!
        .cfi_adjust_cfa_offset 48
        .cfi_rel_offset x29, 0
        .cfi_rel_offset x30, 8
        mov     x29, sp
        stp     x0, x1, [sp, #16]
        mov     x2, x30
        add     x3, sp, #32
        bl      tracer_dlsym_route
        mov     x16, x0
        ldp     x0, x1, [sp, #16]
        ldr     x2, [sp, #32]
        ldp     x29, x30, [sp], #48
        .cfi_adjust_cfa_offset -48
        .cfi_restore x29
        .cfi_restore x30
        cbz     x16, 1f
        br      x16
1:      mov     x0, x2
        ret
#else
#error "glxtrace.so supports x86-64, i386 and aarch64"
#endif
        .cfi_endproc
        .size   dlsym, . - dlsym

        .hidden tracer_dlsym_route
        .section .note.GNU-stack, "", %progbits
