; IntervalPlain: the failure `stuck` on one path. This has no model.
(set-logic QF_UFLIA)
; the path
(declare-fun forall.0 () Bool)
(assert (not forall.0))
(declare-fun witness1.1 () Int)
(declare-fun positive.2 (Int) Bool)
(declare-fun forall.3 () Bool)
(assert (or forall.0 (and (positive.2 witness1.1) (not forall.3))))
(declare-fun witness2.4 () Int)
(assert (or forall.3 (and (positive.2 witness2.4) (not (<= witness2.4 witness1.1)))))
; the failure
(declare-fun forall.5 () Bool)
(assert forall.5)
(declare-fun compress0.6 () Int)
(assert (or (not forall.5) (not (positive.2 witness1.1)) (= witness1.1 compress0.6)))
(assert (or (not forall.5) (not (positive.2 witness2.4)) (= witness2.4 compress0.6)))
(check-sat)
