/// How much must have been paid in all by some days before arrival. It has the form of a cancellation step.
package typealias PaymentStep = CancellationStep
