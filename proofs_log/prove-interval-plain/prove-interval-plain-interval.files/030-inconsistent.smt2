; IntervalPlain: the failure `inconsistent` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress6.0 () Int)
(declare-fun positive.1 (Int) Bool)
(declare-fun compress0.2 () Int)
(assert (and (positive.1 compress6.0) (not (= compress6.0 compress0.2))))
(declare-fun compress4.3 () Int)
(declare-fun compress5.4 () Int)
(define-fun term.5 () Bool (and (not (positive.1 compress0.2)) (not (positive.1 compress6.0)) (or (not (positive.1 compress4.3)) (not (<= 0 compress4.3))) (or (not (positive.1 compress5.4)) (not (<= 0 compress5.4)))))
(assert term.5)
(check-sat)
