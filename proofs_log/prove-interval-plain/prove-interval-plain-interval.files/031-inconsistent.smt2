; IntervalPlain: the failure `inconsistent` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress6.0 () Int)
(declare-fun positive.1 (Int) Bool)
(declare-fun compress0.2 () Int)
(assert (and (positive.1 compress6.0) (not (= compress6.0 compress0.2))))
(declare-fun compress4.3 () Int)
(declare-fun compress5.4 () Int)
(define-fun term.5 () Bool (and (<= compress0.2 compress4.3) (<= compress6.0 compress4.3) (or (not (<= 0 compress5.4)) (<= compress5.4 compress4.3))))
(define-fun term.6 () Bool (and (<= compress0.2 compress5.4) (<= compress6.0 compress5.4) (or (not (<= 0 compress4.3)) (<= compress4.3 compress5.4))))
(define-fun term.7 () Bool (and (<= compress6.0 compress0.2) (or (not (<= 0 compress4.3)) (<= compress4.3 compress0.2)) (or (not (<= 0 compress5.4)) (<= compress5.4 compress0.2)) (<= compress0.2 compress6.0) (or (not (<= 0 compress4.3)) (<= compress4.3 compress6.0)) (or (not (<= 0 compress5.4)) (<= compress5.4 compress6.0)) (or (not (<= 0 compress4.3)) term.5) (or (not (<= 0 compress5.4)) term.6)))
(assert term.7)
(check-sat)
