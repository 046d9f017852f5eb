; Interval: the failure `not-a-subsample` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun compress0.0 () Int)
(declare-fun positive.1 (Int) Bool)
(declare-fun forall.2 () Bool)
(declare-fun forall.3 () Bool)
(define-fun term.4 () Bool (and (or (not (<= 0 compress0.0)) (positive.1 compress0.0)) (or (not (<= 0 compress0.0)) forall.2) (or (<= 0 compress0.0) forall.3)))
(assert term.4)
; the failure
(declare-fun compress1.5 () Int)
(declare-fun negative.6 (Int) Bool)
(define-fun term.7 () Bool (and (not (= compress0.0 compress1.5)) (<= 0 compress0.0) (or (= compress0.0 compress1.5) (not (or (positive.1 compress0.0) (negative.6 compress0.0))))))
(assert term.7)
(check-sat)
