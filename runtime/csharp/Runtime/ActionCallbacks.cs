using System;

namespace Switchpoint
{
    /// <summary>An action gets Start once, Tick on that tick and each later one, and Halt if it is cut short.</summary>
    public sealed class ActionCallbacks
    {
        public ActionCallbacks(
            Func<CallbackContext, Status> tick,
            Action<CallbackContext>? start = null,
            Action<CallbackContext>? halt = null,
            Action<CallbackContext>? resume = null)
        {
            Tick = tick ?? throw new ArgumentNullException(nameof(tick), "An action needs a tick callback.");
            (Start, Halt, Resume) = (start, halt, resume);
        }

        public Func<CallbackContext, Status> Tick { get; }
        public Action<CallbackContext>? Start { get; }
        public Action<CallbackContext>? Halt { get; }

        /// <summary>Called in place of Start for an action that was running when the agent was saved.</summary>
        public Action<CallbackContext>? Resume { get; }
    }
}
