; IntervalPlain: the failure `inconsistent` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress0.0 () Int)
(declare-fun compress1.1 () Int)
(assert (not (= compress0.0 compress1.1)))
(declare-fun compress4.2 () Int)
(declare-fun compress5.3 () Int)
(define-fun term.4 () Bool (and (<= compress0.0 compress4.2) (<= compress1.1 compress4.2) (or (not (<= 0 compress5.3)) (<= compress5.3 compress4.2))))
(define-fun term.5 () Bool (and (<= compress0.0 compress5.3) (<= compress1.1 compress5.3) (or (not (<= 0 compress4.2)) (<= compress4.2 compress5.3))))
(define-fun term.6 () Bool (and (<= compress1.1 compress0.0) (or (not (<= 0 compress4.2)) (<= compress4.2 compress0.0)) (or (not (<= 0 compress5.3)) (<= compress5.3 compress0.0)) (<= compress0.0 compress1.1) (or (not (<= 0 compress4.2)) (<= compress4.2 compress1.1)) (or (not (<= 0 compress5.3)) (<= compress5.3 compress1.1)) (or (not (<= 0 compress4.2)) term.4) (or (not (<= 0 compress5.3)) term.5)))
(assert term.6)
(check-sat)
